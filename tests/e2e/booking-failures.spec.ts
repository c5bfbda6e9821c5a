import { expect, test } from '../support/fixtures'
import {
  heading,
  press,
  reachReview,
  reachService,
  shownPassword,
  snippet,
  storedRequests,
  visitor,
} from '../support/wizard'

const CALLS = {
  save: /\/rpc\/submit_request/,
  'sign-up': /\/auth\/v1\/signup/,
  claim: /\/rpc\/claim_request/,
}

const CORS = { 'access-control-allow-origin': '*' }

/** Drops the connection of matching calls, before the server sees them or after it has acted. */
const cut = (page, call, when, options = { times: 1 }) =>
  page.route(
    call,
    async (route) => {
      if (when === 'after') await route.fetch()
      await route.abort('connectionreset')
    },
    options,
  )

/** Opens the review step with no clicks, as a reload would. */
async function openReview(page, address) {
  const { service, ...who } = visitor()
  const draft = {
    step: 5,
    edits: { ...who, serviceInterest: 'gtm' },
    slots: [],
    expiresAt: Date.now() + 3_600_000,
  }
  await page.addInitScript((text) => {
    for (const key of ['smb-booking-draft:0', 'smb-booking-draft:get-started']) sessionStorage[key] ??= text
  }, JSON.stringify(draft))
  await page.goto(address)
  return who
}

for (const place of ['on the site', 'by script tag']) {
  for (const [name, call] of Object.entries(CALLS)) {
    for (const when of ['before', 'after']) {
      test(`${place}, a cut ${when} the ${name} leaves one request and a working password`, async ({
        page,
        host,
        product,
      }) => {
        const who = await openReview(
          page,
          place === 'on the site' ? '/get-started' : host.page(snippet(product)),
        )
        await cut(page, call, when)
        await press(page, 'Submit')
        if (name === 'save') {
          await expect(page.getByRole('alert')).toContainText('We couldn’t confirm that your request arrived')
          expect(await storedRequests(product, who.email)).toHaveLength(when === 'after' ? 1 : 0)
          await page.reload()
          await press(page, 'Submit')
        }
        const client = await product.signIn({
          email: who.email,
          password: await shownPassword(page).innerText(),
        })
        await expect(page.getByText('Account created successfully!')).toBeVisible()
        expect(await storedRequests(product, who.email)).toHaveLength(1)
        expect((await client.from('customers').select('email')).data).toEqual([{ email: who.email }])
      })
    }
  }
}

async function answerSignUpWith500(route) {
  await route.fetch()
  await route.fulfill({ status: 500, body: 'Internal Server Error', headers: CORS })
}

test('a proxy’s 500 after the sign-up leaves a working password', async ({ page, product }) => {
  const who = await openReview(page, '/get-started')
  await page.route(CALLS['sign-up'], answerSignUpWith500)
  await press(page, 'Submit')
  const client = await product.signIn({ email: who.email, password: await shownPassword(page).innerText() })
  expect((await client.from('customers').select('email')).data).toEqual([{ email: who.email }])
})

for (const [what, loseReply] of Object.entries({
  'is lost': (page) => cut(page, CALLS['sign-up'], 'after'),
  'is a proxy’s 500': (page) => page.route(CALLS['sign-up'], answerSignUpWith500, { times: 1 }),
})) {
  test(`with confirmations on, a sign-up whose reply ${what} is not called a failure`, async ({
    page,
    host,
    confirmingProduct: product,
  }) => {
    const who = await openReview(page, host.page(snippet(product)))
    // Hosted projects refuse a second confirmation mail for a minute.
    await page.route(CALLS['sign-up'], (route) =>
      route.fulfill({ status: 429, json: { msg: 'Wait 59 seconds' }, headers: CORS }),
    )
    await loseReply(page)
    await press(page, 'Submit')
    await expect(page.getByText('it may or may not exist')).toBeVisible()
    await expect(page.getByRole('link', { name: 'Reset password' })).toBeVisible()
    await expect(shownPassword(page)).toHaveCount(0)
    expect(await storedRequests(product, who.email)).toHaveLength(1)
  })
}

for (const [what, call, text] of [
  ['the auth service', /\/auth\/v1\//, 'it may or may not exist'],
  ['the claim', CALLS.claim, 'Your account was partially created'],
]) {
  test(`when ${what} stays out of reach, the visitor learns that the request is in`, async ({
    page,
    host,
    product,
  }) => {
    const who = await openReview(page, host.page(snippet(product)))
    await cut(page, call, 'before', {})
    await press(page, 'Submit')
    await expect(page.getByText(text)).toBeVisible()
    await expect(page.getByText('Your request itself is saved')).toBeVisible()
    expect(await storedRequests(product, who.email)).toHaveLength(1)
  })
}

test('when sign-up answers 429, the visitor is told both things', async ({ page, product }) => {
  const who = await openReview(page, '/get-started')
  await page.route(CALLS['sign-up'], (route) =>
    route.fulfill({
      status: 429,
      json: { error_code: 'over_email_send_rate_limit', msg: 'email rate limit exceeded' },
    }),
  )
  await press(page, 'Submit')
  await expect(page).toHaveURL(/thank-you/)
  await expect(page.getByText('Account creation failed: email rate limit exceeded')).toBeVisible()
  await expect(page.getByText('We have received your request')).toBeVisible()
  await expect(shownPassword(page)).toHaveCount(0)
  expect(await storedRequests(product, who.email)).toHaveLength(1)
})

test('two clicks, a lost reply and a repeat make one request and one mail', async ({
  page,
  host,
  product,
}) => {
  const who = await openReview(page, host.page(snippet(product)))
  await cut(page, CALLS.save, 'after')
  await page.getByRole('button', { name: 'Submit' }).evaluate((button) => [button.click(), button.click()])
  await expect(page.getByRole('alert')).toBeVisible()
  await press(page, 'Submit')
  await expect(heading(page, 'Thank You!')).toBeVisible()
  expect(await storedRequests(product, who.email)).toHaveLength(1)

  // The worker sends in order, so once a later request's mail is in, any second mail would be too.
  const later = await openReview(await page.context().newPage(), host.page(snippet(product)))
  await press(page.context().pages()[1], 'Submit')
  await product.mail.waitFor({ to: later.email, subject: 'We received' })
  expect(await product.mail.all({ to: who.email, subject: 'We received' })).toHaveLength(1)
})

test('offline at submit, it waits, and sends once when the network returns', async ({
  page,
  context,
  host,
  product,
}) => {
  const who = visitor()
  const saves = []
  page.on('response', (response) => CALLS.save.test(response.url()) && saves.push(response))
  await page.goto(host.page(snippet(product)))
  await reachReview(page, who)
  await context.setOffline(true)
  await press(page, 'Submit')
  await expect(page.getByText('You are offline')).toBeVisible()
  await expect(page.getByText(who.email)).toBeVisible()

  await context.setOffline(false)
  await expect(heading(page, 'Thank You!')).toBeVisible()
  expect(saves).toHaveLength(1)
  expect(await storedRequests(product, who.email)).toHaveLength(1)
})

test('with the backend down, the visitor can reach the end and is given the firm’s address', async ({
  page,
  host,
  product,
}) => {
  await page.route(/\/rest\/v1\//, (route) =>
    route.fulfill({ status: 503, body: '<h1>Down</h1>', headers: CORS }),
  )
  await page.goto(host.page(snippet(product)))
  await reachService(page, visitor())
  await expect(page.getByText('We couldn’t load the details of our meetings')).toBeVisible()
  await press(page, 'Next')
  await expect(page.getByText('We couldn’t load the open times')).toBeVisible()
  await press(page, 'Next')
  await press(page, 'Submit')
  await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute('href', /^mailto:.+@/)
})

test('a 200 that is no receipt does not pass for a saved request', async ({ page, host, product }) => {
  await openReview(page, host.page(snippet(product)))
  await page.route(CALLS.save, (route) => route.fulfill({ body: '<h1>Hotel Wi-Fi</h1>', headers: CORS }))
  await press(page, 'Submit')
  await expect(page.getByRole('alert')).toContainText('We couldn’t confirm that your request arrived.')
})

test('a limit names itself, and keeps what was typed', async ({
  page,
  context,
  host,
  startPrivateProduct,
}) => {
  const product = await startPrivateProduct({
    sql: 'update public.settings set submissions_per_caller_per_hour = 1',
  })
  await openReview(page, host.page(snippet(product)))
  await press(page, 'Submit')
  await expect(heading(page, 'Thank You!')).toBeVisible()

  const second = await context.newPage()
  const who = await openReview(second, host.page(snippet(product)))
  await press(second, 'Submit')
  await expect(second.getByRole('alert')).toContainText(/Failed to save customer data: Too many/)
  await expect(second.getByText(who.email)).toBeVisible()
})
