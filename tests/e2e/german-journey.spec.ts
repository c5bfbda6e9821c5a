import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import ICAL from 'ical.js'
import { mailedLink } from '../support/accounts'
import { uniqueEmail } from '../support/clients'
import { englishFinder, watchTexts } from '../support/find-english'
import { expect, test } from '../support/fixtures'
import { readInvite } from '../support/invite'
import { watchComplaints } from '../support/page-checks'
import { call } from '../support/staff'
import { heading, openDays, press, shownPassword, snippet, storedRequests, times } from '../support/wizard'

const DASHBOARD = 'Willkommen in Ihrem Dashboard'

/** Picks a time that is days away, so that it can't pass during the test. */
async function pickLateTime(page, index: number) {
  await openDays(page).first().waitFor()
  const next = page.getByRole('button', { name: 'Nächster Monat' })
  if (await next.isEnabled()) await next.click()
  await openDays(page).last().click()
  await times(page).nth(index).click()
}

const serverFault = (route) =>
  route.fulfill({
    status: 500,
    json: { code: '53100', message: 'No space left on device' },
    headers: { 'access-control-allow-origin': '*' },
  })

test('a German client meets no English, from the first field to the last mail', async ({
  page,
  host,
  confirmingProduct: product,
}) => {
  const findEnglish = await englishFinder('de')
  const seen = await watchTexts(page)
  const complaints = watchComplaints(page)
  const email = uniqueEmail()

  /** Waits for a page, which must say that it is German. */
  async function expectPage(name: string) {
    await expect(heading(page, name).first()).toBeVisible()
    await expect(page.locator('html')).toHaveAttribute('lang', 'de')
    seen.add(await page.title())
  }

  /** As on another device: only the link can tell the language. */
  async function follow(subject: string) {
    const link = await mailedLink(product, email, subject)
    await page.evaluate(() => localStorage.removeItem('smb-language'))
    await page.goto(link)
  }

  await test.step('book from another site, past a server fault', async () => {
    await page.goto(host.page(snippet(product, 'lang="de"')))
    await page.getByLabel('Vorname').fill('Erika')
    await page.getByLabel('Nachname').fill('Mustermann')
    await page.getByLabel('E-Mail', { exact: true }).fill(email)
    await page.getByLabel('Telefon').fill('+49 30 23125 000')
    await press(page, 'Weiter')
    await page.getByLabel('Name des Unternehmens').fill('Muster GmbH')
    await press(page, 'Weiter')
    await page.getByLabel('Automatisierung').check()
    await press(page, 'Weiter')
    await pickLateTime(page, 0)
    await press(page, 'Termin hinzufügen')
    await press(page, 'Weiter')
    await page.route('**/rpc/submit_request', serverFault, { times: 1 })
    await press(page, 'Absenden')
    await expect(page.getByRole('alert')).toContainText('gespeichert')
    await press(page, 'Absenden')
    await expect(shownPassword(page)).toBeVisible()
  })
  const password = await shownPassword(page).innerText()
  const [request] = await storedRequests(product, email)
  await call(product, 'confirm_request', { request_id: request.id, starts_at: request.appointment_slots[0] })

  await test.step('open the site’s own thank-you page', async () => {
    await page.goto(`${product.url}/get-started/thank-you?lang=de`)
    await expectPage('Vielen Dank!')
  })

  await test.step('confirm the account, and sign in past a server fault', async () => {
    await follow('Bestätigen Sie Ihre E-Mail-Adresse')
    await expectPage('E-Mail-Adresse bestätigen')
    await press(page, 'Adresse bestätigen')
    await page.getByLabel('Passwort', { exact: true }).fill(password)
    await page.route('**/auth/v1/token*', serverFault, { times: 1 })
    await press(page, 'Anmelden')
    await expect(page.getByRole('alert')).toBeVisible()
    await press(page, 'Anmelden')
    await expectPage(DASHBOARD)
    await expect(page).toHaveURL(/\/dashboard\?lang=de$/)
    await expect(page.getByRole('article')).toContainText(/\d\d:\d\d bis \d\d:\d\d Uhr/)
  })

  await test.step('save, move and cancel the meeting', async () => {
    await follow('Bestätigt: Ihre Beratung')
    await expectPage('Ihre Beratung')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Apple oder andere (.ics)'),
    ])
    const calendar = new ICAL.Component(ICAL.parse(await readFile(await download.path(), 'utf8')))
    const { summary, description } = new ICAL.Event(calendar.getFirstSubcomponent('vevent'))
    seen.add(summary).add(description)

    await press(page, 'Gäste hinzufügen')
    await press(page, 'Gäste speichern')
    await press(page, 'Zurück')
    await press(page, 'Verschieben')
    await pickLateTime(page, 1)
    await press(page, 'Termin verschieben')
    await expect(page.getByText('Sie haben den Termin auf den')).toBeVisible()
    await product.mail.waitFor({ to: email, subject: 'Verschoben' })

    await press(page, 'Buchung stornieren')
    await page.route('**/rpc/cancel_booking', serverFault, { times: 1 })
    await press(page, 'Ja, stornieren')
    await expect(page.getByRole('alert')).toContainText('Bei uns ist ein Fehler aufgetreten.')
    await press(page, 'Ja, stornieren')
    await expect(page.getByText('Ihre Buchung ist storniert.')).toBeVisible()
    await product.mail.waitFor({ to: email, subject: 'Storniert' })
  })

  await test.step('book again', async () => {
    await page.getByRole('link', { name: 'Erneut buchen' }).click()
    await expectPage('Persönliche Angaben')
  })

  await test.step('sign out, and reset the password', async () => {
    await page.goto(`${product.url}/dashboard?lang=de`)
    await press(page, 'Abmelden')
    await expectPage('Kunden-Login')
    await press(page, 'Passwort vergessen?')
    await page.getByLabel('E-Mail', { exact: true }).fill(email)
    const [asked] = await Promise.all([
      page.waitForRequest('**/auth/v1/recover*'),
      press(page, 'Link senden'),
    ])
    expect(new URL(asked.url()).searchParams.get('redirect_to')).toBe(`${product.url}/reset-password?lang=de`)
    await follow('Setzen Sie Ihr Passwort zurück')
    await expectPage('Neues Passwort festlegen')
    await page.getByLabel('Neues Passwort', { exact: true }).fill('drei ganz andere Wörter')
    await press(page, 'Passwort speichern')
    await expectPage(DASHBOARD)
  })

  await test.step('accept an agreement', async () => {
    const owner = await product.asOwner()
    const asOwner = async (name, args) => (await owner.rpc(name, args).throwOnError()).data
    const measures = [{ id: 'dauer', name: 'Bearbeitungszeit', unit: 'Std.', baseline: 12, target: 4 }]
    const { id } = await asOwner('save_engagement', {
      engagement: { request_id: request.id, title: 'Auftragseingang', published: true, measures },
    })
    await asOwner('save_report', {
      report: {
        engagement_id: id,
        month: new Date().toISOString().slice(0, 7),
        values: { dauer: 8 },
        published: true,
      },
    })
    await asOwner('save_agreement', {
      agreement: {
        id: randomUUID(),
        engagement_id: id,
        scope: 'Erfassung der Aufträge',
        price: '4.000 €',
        sent: true,
      },
    })
    await follow('Bitte prüfen Sie Ihre Vereinbarung')
    await expectPage('Auftragseingang')
    await page.getByLabel('Ihr vollständiger Name').fill('Erika Mustermann')
    await press(page, 'Vereinbarung annehmen')
    await expect(page.getByText('Ihre Annahme ist gespeichert.')).toBeVisible()
    await press(page, 'Abstimmungstermin buchen')
    await openDays(page).first().waitFor()
    await page.goto(`${product.url}/dashboard?lang=de`)
    await expect(page.getByRole('link', { name: 'Projekt öffnen' })).toBeVisible()
    await product.mail.waitFor({ to: email, subject: 'Vereinbarung angenommen' })
  })

  for (const mail of await product.mail.all({ to: email })) {
    const hasInvite = mail.attachments.some(({ mimeType }) => mimeType === 'text/calendar')
    const { summary = '', description = '' } = hasInvite ? readInvite(mail) : {}
    const text = [mail.subject, mail.text, mail.html.replace(/<[^>]*>|&\w+;/g, '\n'), summary, description]
    for (const line of text.join('\n').split('\n')) seen.add(line)
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Vorname', 'Nächster Monat', 'Zum Inhalt springen']))
  expect(findEnglish(seen)).toEqual([])
  expect(complaints.filter((complaint) => !complaint.includes('status of 500'))).toEqual([])

  const toStaff = await product.mail.waitFor({ to: product.owner.email, subject: /^Cancelled.*Mustermann/ })
  expect(toStaff.text).toContain('Automation Services')
  expect(findEnglish([toStaff.subject])).toHaveLength(1)
})
