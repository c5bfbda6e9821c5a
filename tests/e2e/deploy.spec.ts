import type { Page, Route } from '@playwright/test'
import { painted } from '../bench/measure/embeds'
import { emailField, passwordField, signIn } from '../support/accounts'
import { expect, test } from '../support/fixtures'
import { buildNext, deploy, ranNextBuild } from '../support/next-build'
import { recordEvents } from '../support/page-checks'
import { openPage } from '../support/site-pages'
import { removeFolder, temporaryFolder } from '../support/temporary-folder'
import {
  book,
  fillPersonal,
  heading,
  press,
  reachReview,
  snippet,
  storedRequests,
  visitor,
} from '../support/wizard'

const script = ({ url }, name: string) => `<script type="module" src="${url}/embed/v1/${name}"></script>`

test.describe('widgets', () => {
  let next: string
  test.beforeAll(() => buildNext((next = temporaryFolder())))
  test.afterAll(() => removeFolder(next))

  /** Holds the spare back, so that the visitor gets ahead of it. Returns the function that lets it through. */
  async function holdSpare(page: Page) {
    let release: () => void
    const released = new Promise<void>((resolve) => (release = resolve))
    await page.route(/-spare\.js/, (route) => released.then(() => route.fallback()))
    return () => release()
  }

  for (const mode of ['inline', 'popup']) {
    test(`an open ${mode} wizard goes on with its text and caret, even without storage`, async ({
      page,
      host,
      product,
    }) => {
      await page.addInitScript(() => {
        for (const area of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, area, {
            get: () => {
              throw new Error('Refused')
            },
          })
      })
      const events = await recordEvents(page, ['smb-ready', 'smb-close', 'smb-error', 'smb-booked'])
      await page.goto(host.page(snippet(product, `mode="${mode}"`)))
      // A popup gets as far as its dialog.
      await deploy(page, next, /-modal-/)
      const release = await holdSpare(page)
      if (mode === 'popup') await press(page, 'Book a consultation')

      const who = visitor()
      await fillPersonal(page, who)
      await page.getByLabel('First name').fill('Aa')
      await page.keyboard.press('ArrowLeft')
      const oldCard = await page.locator('.smb-booking').elementHandle()
      release()
      await page.waitForFunction((card) => !card.isConnected, oldCard)
      await page.keyboard.type('d')
      await press(page, 'Next')
      await page.getByLabel('Business name').fill(who.businessName)
      await press(page, 'Back')
      await expect(page.getByLabel('First name')).toHaveValue('Ada')
      await expect(page.getByLabel('Email', { exact: true })).toHaveValue(who.email)

      await book(page, who)
      expect(await ranNextBuild(page)).toBe(true)
      expect(await storedRequests(product, who.email)).toHaveLength(1)
      expect((await events()).map(({ type }) => type)).toEqual(['smb-ready', 'smb-booked'])
    })
  }

  test('a cached script books in German, though its texts have gone', async ({ page, host, product }) => {
    await deploy(page, next, /booking-wizard\.js$/)
    await page.route(/booking-wizard-de-/, (route) => route.fulfill({ status: 404 }))
    await page.goto(host.page(snippet(product, 'lang="de"')))
    await expect(page.getByLabel('Vorname')).toBeVisible()
    expect(await ranNextBuild(page)).toBe(true)
  })

  test('an old popup opens the new wizard', async ({ page, host, product }) => {
    await page.goto(
      host.page(
        `${script(product, 'booking-popup.js')}<smb-booking-wizard mode="popup"></smb-booking-wizard>`,
      ),
    )
    await deploy(page, next)
    await press(page, 'Book a consultation')
    await reachReview(page, visitor())
    expect(await ranNextBuild(page)).toBe(true)
  })

  test('cached chunks stay with their own build, whatever scripts the page has', async ({
    page,
    host,
    product,
  }) => {
    await deploy(page, next, /\?ver=1$|popup\.js\?ver=1|parts\/.*(?<!spare)\.js$/)
    const asked: string[] = []
    page.on('request', (request) => asked.push(request.url()))
    const scripts = ['booking-popup.js?ver=1', 'booking-wizard.js?ver=1', 'booking-wizard.js?ver=2']
    const preload = `<link rel="modulepreload" href="${product.url}/embed/v1/booking-wizard-view.js">`
    await page.goto(
      host.page(
        `${preload}${scripts.map((name) => script(product, name)).join('')}<smb-booking-wizard></smb-booking-wizard>`,
      ),
    )
    await reachReview(page, visitor())
    expect(await ranNextBuild(page)).toBe(true)
    expect(asked.filter((address) => /spare|booking-wizard\.js$/.test(address))).toEqual([])
  })

  test('an open login signs in once, with what was typed and pressed', async ({ page, host, product }) => {
    const account = await product.signUp()
    const events = await recordEvents(page, ['smb-signed-in', 'smb-error'])
    let signIns = 0
    page.on(
      'request',
      (request) => request.method() === 'POST' && request.url().includes('/token') && signIns++,
    )
    await page.goto(host.page(`${script(product, 'client-login.js')}<smb-client-login></smb-client-login>`))
    await expect(emailField(page)).toBeVisible()
    await deploy(page, next)
    const release = await holdSpare(page)
    await signIn(page, account)
    await expect(passwordField(page)).toBeDisabled()
    release()
    await expect(heading(page, 'You are signed in')).toBeVisible()
    expect([signIns, await ranNextBuild(page)]).toEqual([1, true])
    expect((await events()).map(({ type }) => type)).toEqual(['smb-signed-in'])
  })

  test('open case studies keep the keyboard’s place, and show the study', async ({ page, host, product }) => {
    await page.goto(host.page(`${script(product, 'case-studies.js')}<smb-case-studies></smb-case-studies>`))
    const link = page.getByRole('link', { name: /^View Case Study/ }).nth(1)
    const oldLink = await link.elementHandle()
    await deploy(page, next)
    await link.focus()
    await page.waitForFunction((element) => !element.isConnected, oldLink)
    await expect(link).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(heading(page, 'The Challenge')).toBeVisible()
    expect(await ranNextBuild(page)).toBe(true)
  })
})

test.describe('the site', () => {
  /** Every file of the open page's build is gone, until the page is loaded again. Returns the count of such loads. */
  async function removeAssets(page: Page) {
    let loads = 0
    page.on('request', (request) => request.isNavigationRequest() && loads++)
    await page.route('**/assets/**', (route) => (loads ? route.fallback() : route.fulfill({ status: 404 })))
    return () => loads
  }

  test('the wizard reloads between steps, and keeps its draft', async ({ page, product }) => {
    // The page asks for the later steps at once, and learns that they have gone while the visitor types.
    const laterSteps = new Promise<Route>(
      (hold) => void page.route(/assets\/deferred-code.*\.js/, hold, { times: 1 }),
    )
    await openPage(page, `${product.url}/get-started`)
    const held = await laterSteps
    const loads = await removeAssets(page)
    const who = visitor()
    await fillPersonal(page, who)
    await Promise.all([page.waitForResponse(/assets\/manifest/), held.fulfill({ status: 404 })])
    // Pointing at a link asks for its page's code, which is no reason to reload.
    await Promise.all([
      page.waitForResponse(/assets\/services.*\.js/),
      page.locator('.page-links a[href="/services"]:visible').hover(),
    ])
    await painted(page)
    expect(loads()).toBe(0)
    await Promise.all([page.waitForEvent('load'), press(page, 'Next')])
    await expect(heading(page, 'Business Information')).toBeVisible()
    await press(page, 'Back')
    await expect(page.getByLabel('Email', { exact: true })).toHaveValue(who.email)
    expect(loads()).toBe(1)
  })

  test('a sign-in ends on the dashboard', async ({ page, product }) => {
    await openPage(page, `${product.url}/client-login`)
    await page.waitForLoadState('networkidle')
    const loads = await removeAssets(page)
    await signIn(page, await product.signUp())
    await expect(page).toHaveURL(/\/dashboard$/)
    expect(loads()).toBe(2)
  })
})
