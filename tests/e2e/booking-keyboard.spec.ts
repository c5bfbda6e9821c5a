import puppeteer from 'puppeteer-core'
import { firefoxPath } from '../support/firefox'
import { expect, test } from '../support/fixtures'
import { freePort } from '../support/free-port'
import { snippet, storedRequests, visitor } from '../support/wizard'

/** The focused control's name, through the shadow root. It runs in the page. */
function focusedName() {
  const element = document.activeElement.shadowRoot?.activeElement
  return element?.closest('[role=gridcell]') ? 'a day' : (element?.labels?.[0] ?? element)?.textContent
}

/** A whole booking with no pointer. Playwright's and Puppeteer's pages both have what it uses. */
async function bookByKeyboard(page, who) {
  const focusIs = (name) => expect.poll(() => page.evaluate(focusedName)).toBe(name)
  const tabTo = async (name) => {
    for (let presses = 0; presses < 12 && !name.test(await page.evaluate(focusedName)); presses++)
      await page.keyboard.press('Tab')
    expect(await page.evaluate(focusedName)).toMatch(name)
  }
  const enter = () => page.keyboard.press('Enter')

  await expect
    .poll(() => page.evaluate(() => document.querySelector('smb-booking-wizard').shadowRoot?.textContent))
    .toBeTruthy()
  await tabTo(/Book a consultation/)
  await enter()
  await focusIs('Personal Information')
  for (const [label, text] of [
    [/First/, who.firstName],
    [/Last/, who.lastName],
    [/Email/, who.email],
    [/Phone/, who.phone],
  ]) {
    await tabTo(label)
    await page.keyboard.type(text)
  }
  await enter()

  await focusIs('Business Information')
  await tabTo(/Business name/)
  await page.keyboard.type(who.businessName)
  await enter()

  await focusIs('Service Selection')
  await tabTo(/Automation/)
  await page.keyboard.press('ArrowDown')
  await enter()

  await focusIs('Select Appointment Slots')
  await expect
    .poll(() =>
      page.evaluate(() =>
        Boolean(document.querySelector('smb-booking-wizard').shadowRoot.querySelector('table')),
      ),
    )
    .toBe(true)
  await tabTo(/a day/)
  const focusedDay = () =>
    page.evaluate(() => Date.parse(document.activeElement.shadowRoot.activeElement.closest('td').dataset.day))
  const firstDay = await focusedDay()
  await page.keyboard.press('ArrowDown')
  await expect.poll(focusedDay).toBe(firstDay + 7 * 86_400_000)
  await enter()
  await tabTo(/^9:00 AM$/)
  await page.keyboard.press(' ')
  await tabTo(/Add Selected Slot/)
  await enter()
  await tabTo(/^Next$/)
  await enter()

  await focusIs('Review Your Information')
  await tabTo(/^Submit$/)
  await enter()
  await focusIs('Thank You!')
}

async function expectBooked(product, who) {
  expect(await storedRequests(product, who.email)).toMatchObject([
    { service_interest: 'gtm', appointment_slots: [expect.any(String)], user_id: expect.any(String) },
  ])
}

test('a whole booking by keyboard alone', async ({ page, host, product }) => {
  const who = visitor()
  await page.goto(host.page(snippet(product, 'mode="popup"')))
  await bookByKeyboard(page, who)
  await expectBooked(product, who)
})

test('the same booking in Firefox, over WebDriver BiDi', async ({ host, product }) => {
  test.skip(!firefoxPath, 'Firefox is not installed. In CI that has already thrown.')
  // Firefox never sends loopback through a proxy, so a closed loopback port stops its own calls home.
  const proxy = {
    'network.proxy.type': 1,
    'network.proxy.socks': '127.0.0.1',
    'network.proxy.socks_port': await freePort(),
    'network.proxy.socks5_remote_dns': true,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  }
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 90_000,
    extraPrefsFirefox: proxy,
  })
  try {
    const [page, who] = [await firefox.newPage(), visitor()]
    await page.goto(host.page(snippet(product, 'mode="popup" time-zone="America/New_York"')))
    await bookByKeyboard(page, who)
    await expectBooked(product, who)
  } finally {
    await firefox.close()
  }
})
