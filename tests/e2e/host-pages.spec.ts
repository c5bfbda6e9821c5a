import { violations } from '../support/axe'
import { expect, test } from '../support/fixtures'
import {
  addTimes,
  book,
  fillPersonal,
  heading,
  openLateDay,
  press,
  reachCalendar,
  shownPassword,
  snippet,
  storedRequests,
  times,
  visitor,
} from '../support/wizard'
import { watchPage } from '../support/watch-page'

const card = (scope) => scope.locator('[part~=card]')
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)

test('hostile styles leave the widget as it was, and the widget leaves the host alone', async ({
  page,
  host,
  product,
}) => {
  const frame =
    '<style>body { margin: 0; font-family: sans-serif }</style><p id="own">Host text</p><div style="position:absolute;top:100px;width:600px">'
  const hostile = `<style>html { font-size: 10px } * { color: red !important; margin: 0; padding: 0; box-sizing: content-box; letter-spacing: 3px; line-height: 3; text-align: center; text-transform: uppercase; font-weight: 900 } button, input, h2 { all: unset }</style>`
  const pictures = []
  for (const styles of ['', hostile]) {
    await page.goto(host.page(`${styles}${frame}${snippet(product)}</div>`))
    pictures.push(await card(page).screenshot())
  }
  expect(pictures[1].equals(pictures[0])).toBe(true)
  expect(
    await page.evaluate(() => [
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.head.children.length,
    ]),
  ).toEqual([2, 0, 2])
  await expect(page.locator('#own')).toHaveCSS('color', 'rgb(255, 0, 0)')
})

for (const [name, viewport, column] of [
  ['a 375 × 667 phone', { width: 375, height: 667 }, 'auto'],
  ['a 320 px phone', { width: 320, height: 568 }, 'auto'],
  ['a 300 px column on a wide page', { width: 1440, height: 700 }, '300px'],
]) {
  test(`${name} has no sideways scroll, and times come into view`, async ({ page, host, product }) => {
    await page.setViewportSize(viewport)
    await page.goto(host.page(`<div style="width:${column}">${snippet(product)}</div>`))
    const fits = async () => {
      expect(await overflow(page)).toBeLessThanOrEqual(0)
      expect(await card(page).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
    }
    await fits()
    await reachCalendar(page, visitor({ businessName: 'W'.repeat(200) }))
    await openLateDay(page)
    await expect(times(page).last()).toBeInViewport({ ratio: 1 })
    await times(page).first().click()
    await press(page, 'Add Selected Slot')
    await fits()
    if (column !== 'auto') {
      await page.locator('body > div').evaluate((element) => (element.style.width = '270px'))
      const shownLabels = await page
        .locator('.smb-progress-label')
        .evaluateAll((all) =>
          all
            .filter((label) => label.checkVisibility({ opacityProperty: true }))
            .map((label) => label.textContent),
        )
      expect(shownLabels).toEqual(['Calendar'])
      expect((await page.getByLabel('Time zone').boundingBox()).width).toBeGreaterThan(200)
      await page.locator('body > div').evaluate((element, width) => (element.style.width = width), column)
    }
    await press(page, 'Next')
    await fits()
    await page.route(/submit_request/, (route) => route.abort(), { times: 1 })
    await press(page, 'Submit')
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 })
    await press(page, 'Submit')
    await expect(heading(page, 'Thank You!')).toBeInViewport()
    await fits()
    expect(await shownPassword(page).evaluate((password) => password.getClientRects().length)).toBe(1)
  })
}

test('the script twice, and two widgets with their own prefill, drafts and events', async ({
  page,
  host,
  product,
}) => {
  const { errors, events } = await watchPage(page)
  const again = snippet(product, `prefill='{"firstName":"Bea"}'`).replace('.js"', '.js?v=2"')
  await page.goto(host.page(snippet(product, `prefill='{"firstName":"Al"}'`) + again))
  const [first, second] = [0, 1].map((index) => page.locator('smb-booking-wizard').nth(index))
  await expect(second.getByLabel('First name')).toHaveValue('Bea')
  await fillPersonal(second, visitor())
  await press(second, 'Next')
  await expect
    .poll(events)
    .toContainEqual({ type: 'smb-step', from: 1, detail: { step: 2, name: 'business' } })
  expect((await events()).filter(({ from }) => from === 0).map(({ type }) => type)).toEqual(['smb-ready'])

  await page.reload()
  await expect(heading(second, 'Business Information')).toBeVisible()
  await expect(first.getByLabel('First name')).toHaveValue('Al')
  expect(errors).toEqual([])
})

test('a framework can create, move, detach and replace the element', async ({ page, host, product }) => {
  await page.goto(host.page('<div id="a"></div><div id="b"></div>'))
  await page.evaluate(async (script) => {
    // Properties set before the script has run must count too.
    const element = Object.assign(document.createElement('smb-booking-wizard'), {
      prefill: { lastName: 'Early' },
    })
    document.querySelector('#a').append((window.element = element))
    await import(script)
  }, `${product.url}/embed/v1/booking-wizard.js`)
  await expect(page.getByLabel('Last name')).toHaveValue('Early')
  await page.getByLabel('First name').fill('Typed')

  await page.evaluate(() => document.querySelector('#b').append(window.element))
  await expect(page.locator('#b').getByLabel('First name')).toHaveValue('Typed')
  await page.evaluate(() => window.element.remove())
  await page.waitForFunction(() => !window.element.shadowRoot.querySelector('form'))
  await page.evaluate(() => document.querySelector('#a').append(window.element))
  await expect(page.getByLabel('First name')).toHaveValue('Typed')
  await page.evaluate(() => (document.body.innerHTML = '<smb-booking-wizard></smb-booking-wizard>'))
  await expect(page.getByLabel('First name')).toHaveValue('Typed')
  await book(page)
})

for (const mode of ['inline', 'popup']) {
  test(`under a strict CSP the ${mode} wizard is styled, books, and logs nothing`, async ({
    page,
    host,
    product,
  }) => {
    const { errors } = await watchPage(page)
    const policy = `default-src 'none'; script-src ${product.url}; connect-src ${product.url}; img-src ${product.url}; require-trusted-types-for 'script'`
    await page.goto(
      host.page(`<link rel="icon" href="${product.url}/favicon.svg">${snippet(product, `mode="${mode}"`)}`, {
        headers: { 'Content-Security-Policy': policy },
      }),
    )
    if (mode === 'popup') await press(page, 'Book a consultation')
    await expect(page.getByRole('button', { name: 'Next' })).toHaveCSS('background-color', 'rgb(11, 107, 79)')
    await book(page)
    expect(errors).toEqual([])
  })
}

for (const place of ['on the site', 'by script tag']) {
  test(`a booking ${place} completes when storage throws`, async ({ page, host, product }) => {
    await page.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException('Denied', 'SecurityError')
          },
        })
      }
    })
    await page.goto(place === 'on the site' ? '/get-started' : host.page(snippet(product)))
    const who = await book(page)
    await expect(page.locator('[part~=credentials]')).toContainText(who.email)
    expect(await storedRequests(product, who.email)).toHaveLength(1)
  })
}

test('Next and Back scroll to the widget’s top, not the page’s', async ({ page, host, product }) => {
  await page.setViewportSize({ width: 800, height: 500 })
  await page.goto(
    host.page(`<div style="height:3000px"></div>${snippet(product)}<div style="height:3000px"></div>`),
  )
  await fillPersonal(page, visitor())
  for (const name of ['Next', 'Back']) {
    await press(page, name)
    await expect.poll(async () => Math.round((await card(page).boundingBox()).y)).toBe(16)
  }
})

for (const theme of ['light', 'dark']) {
  test(`every ${theme} step passes axe`, async ({ page, host, product }) => {
    await page.goto(host.page(snippet(product, `theme="${theme}"`)))
    const check = async () => {
      await page.mouse.move(0, 0)
      await card(page).evaluate((element) =>
        Promise.all(element.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      )
      expect(await violations(page)).toEqual([])
    }
    await press(page, 'Next')
    await check()
    await reachCalendar(page, visitor())
    await addTimes(page)
    await check()
    await press(page, 'Next')
    await check()
    await press(page, 'Submit')
    await expect(heading(page, 'Thank You!')).toBeVisible()
    await check()
  })
}

test('all three widgets share a page without a warning', async ({ page, host, product }) => {
  const { errors } = await watchPage(page)
  const others = ['client-login', 'case-studies'].map((name) =>
    snippet(product).replaceAll('booking-wizard', name),
  )
  await page.goto(host.page(snippet(product) + others.join('')))
  const who = await book(page.locator('smb-booking-wizard'))
  const login = page.locator('smb-client-login')
  await login.getByLabel('Email').fill(who.email)
  await login
    .locator('[autocomplete=current-password]')
    .fill(await page.locator('[part~=credentials] code').innerText())
  await press(login, 'Sign In')
  await expect(login.getByRole('button', { name: /sign out/i })).toBeVisible()
  await expect(page.locator('smb-case-studies').getByText('View Case Study').first()).toBeVisible()
  expect(errors).toEqual([])
})

test('the host’s keyboard shortcuts leave typing alone, and hidden hides', async ({
  page,
  host,
  product,
}) => {
  const shortcut = `<script>document.addEventListener('keydown', (event) => event.key === 's' && !event.target.matches('input') && event.preventDefault())</script>`
  await page.goto(host.page(shortcut + snippet(product, 'style="display: block"')))
  await page.getByLabel('First name').pressSequentially('Jess')
  await expect(page.getByLabel('First name')).toHaveValue('Jess')
  await page.locator('smb-booking-wizard').evaluate((element) => (element.hidden = true))
  await expect(card(page)).toBeHidden()
})
