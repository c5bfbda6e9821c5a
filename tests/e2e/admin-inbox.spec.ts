import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { violations } from '../support/axe'
import { uniqueEmail } from '../support/clients'
import { expect, test } from '../support/fixtures'
import { watchComplaints } from '../support/page-checks'
import { call, openAsStaff, openSlots, submitRequest, toast } from '../support/staff'
import { press, times } from '../support/wizard'

const rows = (page: Page) => page.getByRole('region', { name: 'Requests and messages' }).getByRole('listitem')
const item = (page: Page) => page.getByRole('article')
const dialog = (page: Page) => page.getByRole('dialog')

/** Mid-window times: none passes during a test, and the wizard's tests choose from the last days. */
const spareSlots = async (product) => (await openSlots(product)).slice(70)

test('a client is turned away, and sees nothing of the inbox', async ({ page, product }) => {
  const { id } = await submitRequest(product, { business_name: 'Kept From Clients' })
  await openAsStaff(page, product, `/admin/inbox/${id}`, await product.signUp())
  await expect(page.getByRole('heading', { name: 'This page is for staff' })).toBeVisible()
  await expect(page.getByText('Kept From Clients')).toHaveCount(0)
})

test('deep links and released addresses open their page, and Back leaves them', async ({ page, product }) => {
  const { id, email } = await submitRequest(product)
  const link = `/admin/inbox/${id}?${new URLSearchParams({ kind: 'request', status: 'x', search: email })}`
  const response = await page.request.get(link)
  expect([response.status(), response.headers()['x-frame-options']]).toEqual([200, 'DENY'])

  const complaints = watchComplaints(page)
  await openAsStaff(page, product, link)
  await expect(item(page)).toContainText(email)
  await expect(page.getByRole('searchbox')).toHaveValue(email)
  await expect(rows(page)).toHaveCount(1)

  for (const [released, address] of [
    [`/admin?item=${id}`, `/admin/inbox/${id}`],
    ['/admin?view=deliveries', '/admin/deliveries'],
    ['/admin?view=settings', '/admin/settings/availability'],
  ]) {
    await page.goto(released)
    await expect(page).toHaveURL(address)
    await page.goBack()
    await expect(page).toHaveURL(link)
    await expect(item(page)).toContainText(email)
  }
  expect(complaints).toEqual([])
})

test('a session that has ended elsewhere leads to the login', async ({ page, product }) => {
  await openAsStaff(page, product)
  await expect(page.getByRole('searchbox')).toBeVisible()
  await page.route('**/rpc/list_agenda', (route) =>
    route.fulfill({ status: 401, json: { code: 'PT401', hint: 'signed_out', message: 'Sign in again.' } }),
  )
  await page.getByRole('link', { name: 'Agenda' }).click()
  await expect(page).toHaveURL('/client-login?next=%2Fadmin%2Fagenda')
})

test('staff read a request as it was typed, keep notes, and erase the person', async ({ page, product }) => {
  const { id, email } = await submitRequest(product, {
    business_name: '<b>A&B</b>',
    source_url: 'https://partner.example/blog',
    utm_campaign: 'winter-offer',
    time_zone: 'Mars/Olympus_Mons',
    appointment_slots: (await spareSlots(product)).slice(0, 1),
  })
  await openAsStaff(page, product)
  await page.getByRole('searchbox').fill(email.toUpperCase())
  await expect(rows(page)).toHaveCount(1)
  await rows(page).click()
  await expect(item(page)).toContainText(/<b>A&B<\/b>.*partner\.example\/blog.*winter-offer/)

  // A note outlives a dropped connection.
  await page.context().setOffline(true)
  await page.getByLabel('Private notes').fill('Referred by Ledgerly')
  await expect(item(page).getByRole('alert')).toContainText('Not saved')
  await page.context().setOffline(false)
  await press(page, 'Save again')
  await expect(item(page).getByText('Saved.', { exact: true })).toBeVisible()
  await page.reload()
  await expect(page.getByLabel('Private notes')).toHaveValue('Referred by Ledgerly')

  await press(page, 'Erase this person’s data')
  await press(page, 'Erase for good')
  await expect(toast(page, 'Erased.')).toBeVisible()
  await page.goto(`/admin/inbox/${id}`)
  await expect(page.getByText('Not in the inbox')).toBeVisible()
})

test('a time that a colleague has just taken is refused, and the request is declined', async ({
  page,
  product,
}) => {
  const [slot] = await spareSlots(product)
  const request = await submitRequest(product, { appointment_slots: [slot] })
  const rival = await submitRequest(product, { appointment_slots: [slot] })
  await openAsStaff(page, product, `/admin/inbox/${request.id}`)
  // The colleague gets in between the click and its arrival.
  await page.route('**/rpc/confirm_request', async (route) => {
    await call(product, 'confirm_request', { request_id: rival.id, starts_at: slot })
    await route.continue()
  })
  await press(page, 'Confirm first choice')
  await expect(item(page).getByRole('alert')).toContainText('Another meeting is already confirmed')
  await expect(item(page).getByText('Taken by another meeting')).toBeVisible()

  await press(page, 'Decline')
  await page.getByLabel('Message to the client').fill('We are full until May.')
  await press(page, 'Decline request')
  const mail = await product.mail.waitFor({ to: request.email, subject: 'About your' })
  expect(mail.text).toContain('We are full until May.')
  await call(product, 'cancel_request', { request_id: rival.id })
})

test('staff confirm at another time, move and cancel by keyboard alone', async ({ page, product }) => {
  const [slot] = await spareSlots(product)
  const { id, email, business_name } = await submitRequest(product, {
    appointment_slots: [slot],
    business_name: uniqueEmail('business'),
  })
  await openAsStaff(page, product, `/admin/inbox/${id}`)
  await expect(item(page).getByRole('heading', { level: 2 })).toBeFocused()

  async function tabTo(target) {
    await expect(target).toBeVisible()
    for (let presses = 0; presses < 100; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return
      await page.keyboard.press('Tab')
    }
    throw new Error(`Tab never reached ${target}.`)
  }
  async function activate(scope, name) {
    await tabTo(scope.getByRole('button', { name, exact: true }))
    await page.keyboard.press('Enter')
  }
  async function pickTime() {
    await tabTo(times(dialog(page)).first())
    await page.keyboard.press('Space')
  }

  await activate(item(page), 'Choose another time')
  await dialog(page).waitFor()
  await page.keyboard.press('Escape')
  await expect(item(page).getByRole('button', { name: 'Choose another time' })).toBeFocused()
  await activate(item(page), 'Choose another time')
  await activate(dialog(page), 'Confirm meeting')
  await expect(dialog(page).getByRole('alert')).toHaveText('Choose an open time, or type a date and a time.')
  await pickTime()
  await activate(dialog(page), 'Confirm meeting')
  await expect(dialog(page)).toHaveCount(0)
  await activate(item(page), 'Move')
  await pickTime()
  await activate(dialog(page), 'Move meeting')
  await product.mail.waitFor({ to: email, subject: 'Moved' })

  await page.goto('/admin/agenda')
  await tabTo(page.getByRole('listitem').filter({ hasText: business_name }).getByRole('link').first())
  await page.keyboard.press('Enter')
  await activate(item(page), 'Cancel meeting')
  await activate(dialog(page), 'Cancel meeting')
  await expect(item(page)).toContainText(/Confirmed by (\S+@\S+) for.*Moved by \1 to.*Cancelled by \1/)
  await expect(item(page).getByRole('heading', { level: 2 })).toBeFocused()
})

test('a large inbox is paged and filtered, and exported whole', async ({ page, startPrivateProduct }) => {
  const product = await startPrivateProduct({
    sql: `insert into public.customers (first_name, last_name, email, phone, business_name, service_interest, created_at)
      select '李', 'No.' || n, n || '@example.com', '2025550143', '=1+1', 'gtm', now() - n * interval '1 minute'
      from generate_series(1, 2100) n;
      insert into public.contact_messages (secret_hash, name, email, company, message, created_at)
      values ('', 'Ben Ito', 'ben@example.com', 'Ito Dental', 'Do you work with clinics?', '2020-01-01')`,
  })
  await openAsStaff(page, product)
  await expect(page.getByRole('link', { name: 'Inbox 99+ new' })).toBeVisible()
  await expect(rows(page)).toHaveCount(25)
  await press(page, 'Show older')
  await expect(rows(page)).toHaveCount(50)
  await expect(rows(page).getByRole('link', { name: '李 No.26 ' })).toBeFocused()

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')])
  const lines = (await readFile(await download.path(), 'utf8')).split('\r\n')
  expect(lines[0]).toMatch(/^\ufeff"Received"/)
  expect(new Set(lines.slice(1, -1)).size).toBe(2101)
  expect(lines[2100]).toMatch(/"李 No\.2100".*"'=1\+1"/)

  await page.getByLabel('Type').selectOption('Messages')
  await expect(rows(page)).toHaveCount(1)
  await rows(page).click()
  await expect(page.getByRole('link', { name: 'Reply by email' })).toHaveAttribute(
    'href',
    'mailto:ben@example.com',
  )
  await press(page, 'Mark as done')
  await page.getByLabel('Status').selectOption('New')
  await expect(page.getByText('Nothing matches')).toBeVisible()
})

test('a long agenda is paged and filtered', async ({ page, startPrivateProduct }) => {
  const product = await startPrivateProduct({
    sql: `insert into private.hosts (id, name, email) values ('ana', 'Ana', 'ana@example.com');
      insert into public.customers (first_name, last_name, email, phone, business_name, service_interest, status, notes)
      select 'Client', 'No.' || n, n || '@example.com', '2025550143', 'Ito Dental', 'gtm', 'confirmed', n
      from generate_series(1, 60) n;
      insert into public.meetings (request_id, starts_at, ends_at, hosts)
      select id, at, at + interval '1 hour', array[case notes when '60' then 'ana' else 'main' end]
      from public.customers, lateral (select current_date + 2 + notes::integer * interval '6 hours') meeting (at)`,
  })
  await openAsStaff(page, product)
  await page.getByRole('link', { name: 'Agenda' }).click()
  const meetings = page.locator('.admin-day li')
  await expect(meetings).toHaveCount(50)
  await page.getByLabel('Host').selectOption('Ana')
  await expect(meetings).toHaveText([/No\.60/])
  await page.getByLabel('Host').selectOption('All hosts')
  await press(page, 'Show later')
  await expect(meetings).toHaveCount(60)
  await expect(page.getByRole('link', { name: 'Client No.51' })).toBeFocused()
  await expect(page.getByRole('button', { name: 'Show later' })).toBeHidden()
})

test('every view fits 320 px and passes axe', async ({ page, product }) => {
  const [slot, second] = await spareSlots(product)
  const long = { first_name: 'W'.repeat(100), business_name: 'W'.repeat(200), notes: 'W'.repeat(500) }
  const confirmed = await submitRequest(product, {
    ...long,
    source_url: `https://a.example/${'x'.repeat(300)}`,
  })
  await call(product, 'confirm_request', { request_id: confirmed.id, starts_at: slot })
  const { id } = await submitRequest(product, {
    ...long,
    appointment_slots: [slot, second],
    time_zone: 'Asia/Tokyo',
  })

  async function check(landmark) {
    await expect(landmark).toBeVisible()
    expect(await violations(page)).toEqual([])
    // Cards clip what overflows them, so the page's own width would not tell.
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, .admin-card, nav, [role=dialog]')]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.className),
    )
    expect(overflowing).toEqual([])
  }

  await page.setViewportSize({ width: 320, height: 640 })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openAsStaff(page, product)
  await check(rows(page).first())
  const row = page.locator(`a[href$="${id}"]`)
  await row.click()
  await expect(rows(page).first()).toBeHidden()
  await check(item(page))
  await press(page, 'Choose another time')
  await check(times(dialog(page)).first())
  await press(page, 'Go back')
  await page.getByRole('link', { name: 'Back to the inbox' }).click()
  await expect(row).toBeFocused()

  await page.getByRole('link', { name: 'Agenda' }).click()
  await check(page.locator(`a[href$="${confirmed.id}"]`))
  await page.getByRole('link', { name: 'Pipeline' }).click()
  await check(page.locator(`a[href$="${confirmed.id}"]`))
  await page.getByRole('button', { name: 'More' }).click()
  await page.getByRole('link', { name: 'Deliveries' }).click()
  await check(page.getByRole('heading', { name: 'Deliveries' }))
  await page.getByRole('button', { name: 'More' }).click()
  await page.getByRole('link', { name: 'Settings' }).click()
  await check(page.getByLabel('Time zone'))
  await page.getByRole('link', { name: 'Webhooks' }).click()
  await check(page.getByLabel('Webhook address'))
  await call(product, 'cancel_request', { request_id: confirmed.id })
})
