import { expect, test } from '../support/fixtures'
import {
  addTimes,
  book,
  heading,
  openDays,
  press,
  reachCalendar,
  reachReview,
  shownPassword,
  snippet,
  storedRequests,
  times,
  visitor,
} from '../support/wizard'

const stored = (page, area) => page.evaluate((name) => Object.keys(window[name]), area)

for (const confirmations of ['off', 'on']) {
  test.describe(`with confirmations ${confirmations}`, () => {
    for (const place of ['on the site', 'by script tag']) {
      test(`a booking ${place} stores the request and makes the account`, async ({
        page,
        host,
        product: plain,
        confirmingProduct,
      }) => {
        const product = confirmations === 'on' ? confirmingProduct : plain
        const address = place === 'on the site' ? `${product.url}/get-started` : host.page(snippet(product))
        await page.goto(`${address}?utm_source=news&utm_campaign=spring&private=1`)
        const who = await book(page, visitor({ notes: 'Orders are retyped.\nTwice.' }), [0, 6])
        if (place === 'on the site') await expect(page).toHaveURL(/\/get-started\/thank-you$/)
        await expect(page.getByText('Account created successfully! Check your email.')).toBeVisible()

        const [row, ...others] = await storedRequests(product, who.email)
        expect(others).toEqual([])
        expect(row).toMatchObject({
          ...{
            first_name: 'Ada',
            last_name: 'Lovelace',
            phone: who.phone,
            business_name: who.businessName,
            notes: who.notes,
          },
          ...{ service_interest: 'automation', status: 'new', time_zone: 'America/New_York', language: 'en' },
          ...{ source_url: address, utm_source: 'news', utm_campaign: 'spring' },
          user_id: confirmations === 'on' ? null : expect.any(String),
        })
        const clock = new Intl.DateTimeFormat('en-GB', { timeZone: 'America/New_York', timeStyle: 'short' })
        expect(row.appointment_slots.map((slot) => clock.format(new Date(slot)))).toEqual(['09:00', '16:00'])
        expect((await product.anon().from('customers').select()).data ?? []).toEqual([])

        const { error } = await product
          .anon()
          .auth.signInWithPassword({ email: who.email, password: await shownPassword(page).innerText() })
        expect(error?.code).toBe(confirmations === 'on' ? 'email_not_confirmed' : undefined)

        if (place === 'on the site') {
          await page.reload()
          await expect(page.getByText('no longer available')).toBeVisible()
          await expect(page.getByRole('link', { name: 'Go to Login' })).toHaveAttribute(
            'href',
            '/client-login',
          )
        } else {
          expect([
            await stored(page, 'sessionStorage'),
            await stored(page, 'localStorage'),
            await page.context().cookies(),
          ]).toEqual([['smb-campaign'], [], []])
        }
      })
    }

    test('an address that has an account keeps it, and is shown no password', async ({
      page,
      host,
      product: plain,
      confirmingProduct,
    }) => {
      const product = confirmations === 'on' ? confirmingProduct : plain
      const account = await product.signUp()
      await page.goto(host.page(snippet(product)))
      await book(page, visitor({ email: ` ${account.email.toUpperCase()} ` }))

      await expect(page.getByText('This address already has an account')).toBeVisible()
      await expect(page.getByRole('link', { name: 'Reset password' })).toHaveAttribute(
        'href',
        new RegExp(`^${product.url}/reset-password#claim=[0-9a-f]{64}$`),
      )
      await expect(shownPassword(page)).toHaveCount(0)
      expect(await storedRequests(product, account.email)).toMatchObject([{ user_id: null }])
      await product.signIn(account)
    })
  })
}

test('what people really type is shown and stored unchanged', async ({ page, host, product }) => {
  await page.goto(host.page(snippet(product)))
  const who = visitor({
    firstName: '李',
    lastName: 'O’Brien, "Pat"',
    phone: '(202) 555-0143 ext. 12',
    businessName: '<b>A&B</b> =1+1',
  })
  who.email = `o'test+${who.email}`
  await reachReview(page, who)
  await expect(page.getByText(who.businessName)).toBeVisible()
  await press(page, 'Submit')
  await expect(shownPassword(page)).toBeVisible()
  expect(await storedRequests(product, who.email)).toMatchObject([
    { first_name: who.firstName, last_name: who.lastName, phone: who.phone, business_name: who.businessName },
  ])
})

for (const place of ['on the site', 'by script tag']) {
  test(`a reload on step 3 ${place} keeps the step and the values`, async ({ page, host, product }) => {
    const who = visitor()
    await page.goto(place === 'on the site' ? '/get-started' : host.page(snippet(product)))
    await reachCalendar(page, who)
    await press(page, 'Back')
    await page.reload()
    await expect(page.getByLabel(who.service)).toBeChecked()
    await press(page, 'Back')
    await expect(page.getByLabel('Business name')).toHaveValue(who.businessName)
    await press(page, 'Back')
    await expect(page.getByLabel('Email')).toHaveValue(who.email)
  })
}

test('what is typed before the site’s script runs is kept, and stays out of the URL', async ({ page }) => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()))
  await page.goto('/get-started', { waitUntil: 'commit' })
  await page.getByLabel('First name').fill('Early')
  await page.keyboard.press('Enter')
  release()
  await expect(async () => {
    await press(page, 'Next')
    await expect(page.getByText('Last name is required')).toBeVisible({ timeout: 1000 })
  }).toPass()
  await expect(page.getByLabel('First name')).toHaveValue('Early')
  await expect(page).toHaveURL(/\/get-started$/)
})

test.describe('from Auckland, with a clock that is a day slow', () => {
  test.use({ timezoneId: 'Pacific/Auckland' })

  test('the server’s slots show on the visitor’s own days, on screen and in the mail', async ({
    page,
    host,
    product,
  }) => {
    await page.clock.setSystemTime(Date.now() - 86_400_000)
    await page.goto(host.page(snippet(product)))
    const who = visitor()
    await reachCalendar(page, who)
    await expect(page.getByLabel('Time zone')).toHaveValue('Pacific/Auckland')
    const { data } = await product.anon().rpc('list_open_slots')
    const say = (instant, options) =>
      new Date(instant)
        .toLocaleString('en-US', { timeZone: 'Pacific/Auckland', ...options })
        .replace(/\s/g, ' ')
    await expect(openDays(page).first()).toHaveAccessibleName(say(data.slots[0], { dateStyle: 'full' }))

    await addTimes(page, [6])
    await press(page, 'Next')
    const last = data.slots.at(-1)
    await expect(
      page.getByText(`${say(last, { dateStyle: 'long' })} ${say(last, { timeStyle: 'short' })}`),
    ).toBeVisible()
    await press(page, 'Submit')
    const mail = await product.mail.waitFor({ to: who.email, subject: 'We received' })
    expect(mail.text).toContain(say(last, { month: 'long', day: 'numeric' }))
    expect(mail.text.replace(/\s/g, ' ')).toContain(say(last, { timeStyle: 'short' }))
  })
})

test('the server decides on times: a lapsed one is picked again, and a lost race keeps the request', async ({
  page,
  browser,
  host,
  startPrivateProduct,
}) => {
  const product = await startPrivateProduct({ sql: "update public.settings set mode = 'instant'" })
  // A window of its own: a second tab would put this one in the background, where it is throttled.
  const rival = await browser.newPage()
  const [winner, loser] = [visitor(), visitor()]
  for (const [tab, who] of [
    [page, loser],
    [rival, winner],
  ]) {
    await tab.goto(host.page(snippet(product)))
    await reachReview(tab, who)
  }
  await press(rival, 'Submit')
  await expect(rival.getByText('Your consultation is confirmed')).toBeVisible()
  await rival.close()

  await press(page, 'Submit')
  await expect(page.getByText('We have your request, but your times have just been taken')).toBeVisible()
  expect(await storedRequests(product, loser.email)).toMatchObject([{ needs_new_time: true }])
  await addTimes(page)
  await expect(times(page).first()).toHaveText('10:00 AM')
  await press(page, 'Next')

  await (await product.asOwner()).rpc('update_settings', { changes: { window_days: 20 } }).throwOnError()
  await press(page, 'Submit')
  await expect(page.getByText('no longer available')).toBeVisible()
  await expect(heading(page, 'Select Appointment Slots')).toBeVisible()
  await addTimes(page)
  await press(page, 'Next')
  await expect(page.getByText(loser.email)).toBeVisible()
  await press(page, 'Submit')
  await expect(page.getByText('Your consultation is confirmed')).toBeVisible()
  expect(await storedRequests(product, loser.email)).toMatchObject([{ status: 'confirmed' }])
})

test('a captcha token goes with the sign-up', async ({ page, host, product }) => {
  await page.goto(
    host.page(
      `${snippet(product)}<script>document.querySelector('smb-booking-wizard').getCaptchaToken = async () => 'solved'</script>`,
    ),
  )
  const signUp = page.waitForRequest(/\/auth\/v1\/signup/)
  const who = await book(page)
  expect((await signUp).postDataJSON()).toMatchObject({
    gotrue_meta_security: { captcha_token: 'solved' },
    data: { first_name: 'Ada', last_name: 'Lovelace', phone: who.phone, status: 'new' },
  })
})

test('no time can be seen or reached before a day is chosen', async ({ page, host, product }) => {
  await page.goto(host.page(snippet(product)))
  await reachCalendar(page, visitor())
  await page.getByLabel('Time zone').focus()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('button', { name: 'Add Selected Slot' })).toBeFocused()
  await expect(times(page)).toHaveCount(0)

  await openDays(page).last().click()
  await expect(page.getByRole('button', { name: '9:00 AM' })).toBeVisible()
})
