/* Safari's engine. Each run leaves its screenshots in test-results/webkit. */
import { mkdir, writeFile } from 'node:fs/promises'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { DASHBOARD } from '../support/accounts'
import { startHostSite } from '../support/host-site'
import { startProduct } from '../support/product'
import { snippet, storedRequests, visitor } from '../support/wizard'
import { startWebKit } from './support/webkit'

const SCREENSHOTS = 'test-results/webkit'

/** Keeps what would be on the console, which WebDriver can't read. */
const WATCH = `<script>
  complaints = []
  console.error = (...parts) => complaints.push(parts.join(' '))
  addEventListener('error', ({ message }) => complaints.push(message))
  addEventListener('unhandledrejection', ({ reason }) => complaints.push(String(reason)))
</script>`

let webkit, product, host
beforeAll(async () => {
  webkit = await startWebKit()
  ;[product, host] = await Promise.all([startProduct(), startHostSite()])
  await mkdir(SCREENSHOTS, { recursive: true })
})
afterAll(() => Promise.all([webkit?.stop(), product?.stop(), host?.stop()]))

const photograph = async (name: string) => writeFile(`${SCREENSHOTS}/${name}.png`, await webkit.screenshot())
afterEach(({ task }) => task.result?.state === 'fail' && photograph('failure'))
const press = (name: string) => webkit.click('button:enabled', name)

async function book(name: string) {
  const who = visitor()
  for (const field of ['firstName', 'lastName', 'email', 'phone'])
    await webkit.type(`[name=${field}]`, who[field])
  await photograph(`${name}-personal`)
  await press('Next')
  await webkit.type('[name=businessName]', who.businessName)
  await press('Next')
  await webkit.click('label', who.service)
  await photograph(`${name}-service`)
  await press('Next')
  // Not today, so that the time can't pass during the test.
  await webkit.click('[aria-label="Next month"]')
  await webkit.click('[role=gridcell] button:enabled:not([aria-current])')
  await webkit.click('[part~=time]')
  await webkit.read('[part~=selected-slot]')
  await photograph(`${name}-calendar`)
  await press('Next')
  await webkit.read('[part~=review]', who.email)
  await photograph(`${name}-review`)
  await press('Submit')
  const password = await webkit.read('[part~=credentials] code')
  await photograph(`${name}-thanks`)

  expect(await storedRequests(product, who.email)).toMatchObject([
    { first_name: who.firstName, business_name: who.businessName, status: 'new' },
  ])
  expect(await webkit.evaluate('return complaints')).toEqual([])
  return { ...who, password }
}

it('books in a popup in a narrow window, and Escape closes it', async () => {
  // The window goes no narrower than its toolbar, about 450 px.
  await webkit.resize(375, 800)
  await webkit.goto(host.page(WATCH + snippet(product, 'mode="popup"')))
  await webkit.click('[part=launcher]')
  await book('popup')
  await webkit.type('[part~=close]', '\uE00C')
  await expect
    .poll(() => webkit.evaluate(`return document.querySelector('smb-booking-wizard').isOpen`), {
      timeout: 20_000,
    })
    .toBe(false)
})

it('books inline on another site, and signs in with the new password', async () => {
  await webkit.resize(1024, 1000)
  await webkit.goto(host.page(WATCH + snippet(product)))
  const { email, password, service } = await book('inline')

  await webkit.goto(`${product.url}/client-login`)
  await webkit.type('[autocomplete=username]', email)
  await webkit.type('input[type=password]', password)
  await photograph('login')
  await webkit.click('button[type=submit]:enabled', 'Sign In')
  await webkit.read('h1', DASHBOARD)
  await webkit.read('main', service)
  await photograph('dashboard')
})

it.each([960, 1024, 1120, 1440])('keeps each of the header’s links on one line at %i px', async (width) => {
  await webkit.resize(width, 800)
  await webkit.goto(product.url)
  await webkit.evaluate('return document.fonts.ready.then(() => null)')
  await photograph(`home-${width}`)
  const lines = await webkit.evaluate(`
    return [...document.querySelectorAll('.navigation-bar > .page-links a')].map((link) => {
      const range = new Range()
      range.selectNodeContents(link)
      return new Set([...range.getClientRects()].map(({ top }) => top)).size
    })`)
  expect(new Set(lines)).toEqual(new Set([1]))
})
