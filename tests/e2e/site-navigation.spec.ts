import type { Page } from '@playwright/test'
import { violations } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { openPage, readBuilt } from '../support/site-pages'

const h1 = (page: Page) => page.getByRole('heading', { level: 1 })
const link = (page: Page, navigation: string, name: string) =>
  page.getByRole('navigation', { name: navigation }).getByRole('link', { name, exact: true })
const scrollY = (page: Page) => page.evaluate(() => Math.round(window.scrollY))

test.describe('scrolling', () => {
  test('goes to the anchor, to the top of a new page, and back to where the visitor was', async ({
    page,
  }) => {
    await openPage(page, '/about')
    await link(page, 'Footer', 'GTM Sales').click()
    const top = () =>
      page.locator('#gtm').evaluate((section) => Math.round(section.getBoundingClientRect().top))
    // Just under the sticky navigation.
    await expect.poll(top).toBe(68)
    await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'smooth')

    await link(page, 'Main', 'How It Works').click()
    await expect(page).toHaveTitle(/How It Works/)
    await expect.poll(() => scrollY(page)).toBe(0)
    await expect(page.getByRole('main')).toBeFocused()

    await page.goBack()
    await expect.poll(top).toBe(68)
  })

  test('is instant for those who ask for less motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await openPage(page, '/')
    await page.getByRole('link', { name: 'Learn more about AI Technology Solutions' }).click()
    await expect(page.getByRole('heading', { name: 'AI Technology Integration' })).toBeInViewport()
    await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'auto')
  })
})

test.describe('the menu on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 } })

  test('holds focus, returns it on Escape, and closes on a choice', async ({ page }) => {
    await openPage(page, '/')
    const button = page.getByRole('button', { name: 'Menu', exact: true })
    const menu = page.getByRole('dialog', { name: 'Menu' })
    await button.press('Enter')
    await expect(menu.getByRole('link')).toHaveCount(7)
    expect(await violations(page)).toEqual([])
    for (let presses = 0; presses < 10; presses++) await page.keyboard.press('Tab')
    await expect(menu.locator(':focus')).toHaveCount(1)
    await page.keyboard.press('Escape')
    await expect(button).toBeFocused()

    await button.click()
    await menu.getByRole('link', { name: 'Services' }).click()
    await expect(menu).toBeHidden()
    await expect(h1(page)).toHaveText('Our Services')
  })

  test('opens with no network, and closes on Back and on its backdrop', async ({ page, context }) => {
    const menu = page.getByRole('dialog', { name: 'Menu' })
    await openPage(page, '/about')
    await link(page, 'Footer', 'GTM Sales').click()
    await expect(h1(page)).toHaveText('Our Services')
    await context.setOffline(true)
    await page.getByRole('button', { name: 'Menu' }).click()
    await expect(menu).toBeVisible()
    await page.mouse.click(100, 660)
    await expect(menu).toBeHidden()

    await context.setOffline(false)
    await page.getByRole('button', { name: 'Menu' }).click()
    await page.goBack()
    await expect(menu).toBeHidden()
  })
})

test('a page shows under its file’s name, as a static host serves it', async ({ page }) => {
  for (const [file, address] of [
    ['index.html', '/'],
    ['about.html', '/about'],
  ]) {
    const body = readBuilt(file)
    await page.route(`**/${file}?*`, (route) => route.fulfill({ contentType: 'text/html', body }))
    await openPage(page, `/${file}?from=mail`)
    await expect(page).toHaveURL(`${address}?from=mail`)
    await expect(page.getByText('Page not found')).toBeHidden()
  }
  await openPage(page, '/services.html')
  await expect(h1(page)).toHaveText('Our Services')
})

test('another site can’t run the app in a frame by way of 404.html', async ({ page, host, product }) => {
  await page.goto(
    host.page(`<iframe src="${product.url}/nothing"></iframe><iframe src="${product.url}/book"></iframe>`),
  )
  const frame = (index: number) => page.locator('iframe').nth(index).contentFrame()
  await expect(frame(1).locator('#root[data-hydrated]')).toBeAttached()
  await expect(frame(0).getByRole('status')).toHaveText('Loading…')
})

test('the first Tab offers to skip the navigation', async ({ page }) => {
  await openPage(page, '/')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport()
  await page.keyboard.press('Enter')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('main').getByRole('link', { name: 'Get Started' }).first()).toBeFocused()
})

test('addresses match in any case, also on a host that answers them with 404.html', async ({ page }) => {
  await openPage(page, '/Services/MVP-Building/')
  await expect(h1(page)).toHaveText('MVP Building')

  await page.route(/\/CASE-STUDIES/, (route) =>
    route.fulfill({ status: 404, contentType: 'text/html', body: readBuilt('404.html') }),
  )
  await page.goto('/CASE-STUDIES?category=gtm&utm_source=Mail', { waitUntil: 'commit' })
  await expect(page).toHaveURL('/case-studies?category=gtm&utm_source=Mail')
  await expect(page.getByRole('link', { name: /View Case Study/ })).toHaveCount(3)
})

test('the case-study filter lives in the address', async ({ page }) => {
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))
  const cards = page.getByRole('link', { name: /View Case Study/ })
  await openPage(page, '/case-studies')
  await page.getByRole('button', { name: 'Tech Solutions' }).click()
  await expect(page).toHaveURL('/case-studies?category=tech')
  await expect(cards).toHaveCount(2)
  await cards.first().click()
  await expect(page.getByRole('heading', { name: 'The Challenge' })).toBeVisible()
  await page.goBack()
  await expect(cards).toHaveCount(2)
  await cards.first().click()
  await page.getByRole('link', { name: 'Back to Case Studies' }).click()
  await expect(page).toHaveURL('/case-studies?category=tech')

  await openPage(page, '/case-studies?category=retired')
  await expect(page.getByText('No case studies found for this filter.')).toBeVisible()
  await page.getByRole('button', { name: 'View All Case Studies' }).click()
  await expect(page).toHaveURL('/case-studies')
  await expect(cards).toHaveCount(6)
  expect(errors).toEqual([])
})

test('a slow case study shows a spinner until it arrives', async ({ page }) => {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/case-studies/*.data*', (route) => released.then(() => route.continue()))
  await openPage(page, '/')
  await page.getByRole('link', { name: 'Read the full story' }).click()
  await expect(page.getByText('Loading case study...')).toBeVisible()
  release()
  await expect(h1(page)).toHaveText('50% Increase in Sales Win Rate')
  await expect(page.getByText('Loading case study...')).toBeHidden()
})

test('the footer shows the visitor’s year, with no hydration error', async ({ page }) => {
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))
  await page.clock.setFixedTime('2099-06-01')
  await openPage(page, '/terms')
  await expect(page.getByRole('contentinfo')).toContainText('© 2099')
  expect(errors).toEqual([])
})

test.describe('dead ends', () => {
  for (const [path, title, way, destination] of [
    ['/no/such/page', 'Oops! Page not found', 'Return to Home', '/'],
    ['/services/astrology', 'Service Not Found', 'Back to Services', '/services'],
    ['/case-studies/moon-landing', 'Case Study Not Found', 'Back to All Case Studies', '/case-studies'],
  ]) {
    test(`${path} answers 404, and offers a way on`, async ({ page }) => {
      const errors: Error[] = []
      page.on('pageerror', (error) => errors.push(error))
      expect((await openPage(page, path))?.status()).toBe(404)
      await expect(h1(page)).toHaveText(title)
      await expect(page).toHaveTitle(/not found/i)
      expect(await violations(page)).toEqual([])
      await page.getByRole('link', { name: way }).click()
      await expect(page).toHaveURL(destination)
      expect(errors).toEqual([])
    })
  }

  test('an unknown path is logged', async ({ page }) => {
    const logged = page.waitForEvent('console', (message) => message.text().includes('/old-link'))
    await page.goto('/old-link')
    expect((await logged).type()).toBe('error')
  })

  test('a page that fails to load shows the error, and recovers on reload', async ({ page }) => {
    await page.route('**/services.data*', (route) => route.fulfill({ status: 503 }))
    await openPage(page, '/about')
    await link(page, 'Main', 'Services').click()
    await expect(h1(page)).toHaveText('Unexpected Application Error!')
    await expect(page.getByText('503 Service Unavailable')).toBeVisible()
    await page.getByRole('button', { name: 'Reload the page' }).click()
    await expect(h1(page)).toHaveText('Our Services')
  })

  test('a page that needs its scripts says so when they never come', async ({ page }) => {
    const notice = page.getByText('This page hasn’t finished loading')
    await openPage(page, '/contact')
    await expect(notice).toHaveCount(0)
    await page.route('**/assets/start-*.js', (route) => route.abort())
    await page.goto('/services')
    await expect(notice).toHaveCount(0)
    for (const path of ['/get-started', '/get-started/thank-you', '/contact', '/admin/inbox', '/nowhere']) {
      await page.goto(path)
      await expect(notice).toBeHidden()
      await notice.evaluate((element) => element.getAnimations()[0].finish())
      await expect(notice).toBeVisible()
      await expect(notice).toBeInViewport({ ratio: 1 })
    }
  })

  test('a page without its root element shows Application Error', async ({ page }) => {
    const body = readBuilt('about.html').replace('id="root"', '')
    await page.route('**/about', (route) => route.fulfill({ contentType: 'text/html', body }))
    await page.goto('/about')
    await expect(h1(page)).toHaveText('Application Error')
  })
})
