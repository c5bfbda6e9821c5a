import { mailedLink } from '../support/accounts'
import { uniqueEmail } from '../support/clients'
import { expect, test } from '../support/fixtures'
import { expectAccessible } from '../support/page-checks'
import { call, openAsStaff, toast } from '../support/staff'
import { press } from '../support/wizard'

const PASSWORD = 'a password of my own'
const INBOX = /\/admin\/inbox$/
const invitationTo = (product, email) => mailedLink(product, email, 'Join the team')
const staffOf = async (product) => (await call(product, 'list_staff')).staff

async function createAccount(page) {
  await page.getByLabel('Choose a password').fill(PASSWORD)
  await press(page, 'Create account and join')
}

test('an owner adds a host, who joins as a member and keeps their own hours', async ({
  page,
  startPrivateProduct,
}) => {
  const product = await startPrivateProduct()
  const email = 'zoe@example.com'
  await openAsStaff(page, product, '/admin/team')
  await press(page, 'Add a host')
  await page.getByLabel('Name', { exact: true }).fill('Zoë Park')
  await page.getByLabel('Email address').fill(email)
  await page.getByLabel('Invite them as staff').check()
  await page.getByLabel('Who has taken the meetings so far?').fill('Ada Byron')
  await press(page, 'Add host')
  await expect(toast(page, `Zoë Park is a host. ${email} is invited.`)).toBeVisible()
  const [first] = await call(product, 'list_hosts')
  expect(first).toMatchObject({ name: 'Ada Byron', email: product.owner.email })
  expect((await call(product, 'list_meeting_types'))[0].hosts).toEqual([first.id, 'zoe-park'])

  // The browser is still the owner's.
  await page.goto(await invitationTo(product, email))
  await expect(page.getByText(`You are signed in as ${product.owner.email}`)).toBeVisible()
  const refused: string[] = []
  page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()))
  await createAccount(page)
  await expect(page).toHaveURL(INBOX)

  await page.getByRole('link', { name: 'My hours' }).click()
  await page.getByLabel('Monday from').selectOption('22:00')
  await page.getByLabel('Monday until').selectOption('02:00')
  await press(page, 'Copy Monday to all ticked days')
  await call(product, 'save_host', { host: { id: 'zoe-park', daily_cap: 3 } })
  await press(page, 'Save weekly hours')
  await expect(toast(page, 'Weekly hours: saved.')).toBeVisible()
  expect((await call(product, 'list_hosts'))[1]).toMatchObject({
    daily_cap: 3,
    weekly_hours: { fri: [['22:00', '02:00']], sat: [] },
  })
  await expectAccessible(page, 'body')

  await page.goto(`${product.url}/admin/team/${first.id}`)
  await expect(page.getByText('This page is for that host and for owners')).toBeVisible()
  await page.goto(`${product.url}/admin/settings/mail`)
  await expect(page.getByText('Only owners can see the settings')).toBeVisible()
  expect(refused).toEqual([])
})

test('an invitation takes the address from whoever registered it first', async ({
  page,
  context,
  confirmingProduct: product,
}) => {
  const email = uniqueEmail('staff')
  const earlier = { email, password: 'the earlier password' }
  await product.anon().auth.signUp(earlier)
  await call(product, 'invite_staff', { email })
  await page.goto(await invitationTo(product, email))
  await page.route('**/auth/v1/signup*', (route) => route.fulfill({ status: 500 }), { times: 1 })
  await createAccount(page)
  await expect(page.getByText('The server had a problem')).toBeVisible()
  await createAccount(page)
  await expect(page.getByText('Confirm your address first')).toBeVisible()
  await press(page, 'Forgot password?')
  await press(page, 'Send Reset Link')

  const tab = await context.newPage()
  await tab.goto(await mailedLink(product, email, /reset/i))
  await tab.getByLabel('New password', { exact: true }).fill(PASSWORD)
  await press(tab, 'Save Password')
  await expect(tab.getByRole('button', { name: 'Join the team' })).toBeVisible()
  // On another visit, the session alone is not enough.
  await tab.reload()
  await tab.getByLabel('Password', { exact: true }).fill(PASSWORD)
  expect(await staffOf(product)).not.toContainEqual(expect.objectContaining({ email }))
  await press(tab, 'Sign in and join')
  await expect(tab).toHaveURL(INBOX)
  expect(await staffOf(product)).toContainEqual({ email, role: 'member', host: null })
  await expect(product.signIn(earlier)).rejects.toThrow('Invalid login credentials')
})
