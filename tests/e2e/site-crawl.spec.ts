import { gzipSync } from 'node:zlib'
import type { Page, Response } from '@playwright/test'
import { violations } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { builtPages, isMarketing, openPage, sourcesOf } from '../support/site-pages'

const SCRIPT_BUDGET = 130_000
/** Strings that survive minification: auth-js, postgrest-js and the calendar. */
const HEAVY_LIBRARIES = /GoTrueClient|PostgrestError|smb-day-button/
const STAFF_OR_PORTAL = /^site\/(features\/(admin|portal)\/|routes\/(admin|booking|dashboard|engagement))/

const pages = builtPages()
/** To a visitor who isn't signed in, every staff page but the invitation is the login. */
const template = (path: string) => path.replace(/^(\/services|\/case-studies|\/admin(?!\/join))\/.+/, '$1/*')
const isFirstOfItsKind = (path: string) =>
  pages.find((page) => template(page.path) === template(path))?.path === path

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)

/** Bands clip their artwork, so text that is too wide would be cut off without making the page scroll. */
const clippedText = (page: Page) =>
  page
    .locator('main .container :is(h1, h2, h3, p, a)')
    .evaluateAll((elements) =>
      elements
        .filter((element) => element.getBoundingClientRect().right > innerWidth)
        .map((element) => element.textContent),
    )

test.describe.configure({ mode: 'parallel' })
test.use({ viewport: { width: 320, height: 640 } })

for (const { path } of pages) {
  test(`${path} loads cleanly, fits 320 px and passes axe`, async ({ page, product }) => {
    const problems: string[] = []
    const scripts: Response[] = []
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== product.url) problems.push(`asked ${request.url()}`)
    })
    page.on('response', (response) => {
      if (response.status() >= 400) problems.push(`${response.status()} for ${response.url()}`)
      if (new URL(response.url()).pathname.endsWith('.js')) scripts.push(response)
    })

    await openPage(page, path)
    await expect(page.locator('main .loading')).toHaveCount(0)
    await expect(page.locator('h1')).toHaveCount(1)

    expect(await overflow(page), 'sideways scroll').toBe(0)
    expect(await violations(page)).toEqual([])
    if (isMarketing(path)) expect(await clippedText(page)).toEqual([])

    if (isFirstOfItsKind(path)) {
      await page.setViewportSize({ width: 1280, height: 800 })
      expect(await overflow(page), 'sideways scroll on a desktop').toBe(0)
      expect(await violations(page), 'on a desktop').toEqual([])
    }
    expect(problems).toEqual([])

    const sources = scripts.flatMap((script) => sourcesOf(new URL(script.url()).pathname))
    const privateCode = sources.filter((file) => STAFF_OR_PORTAL.test(file))
    if (/^\/(admin|dashboard)/.test(path))
      expect(privateCode, 'such code is seen where it is').not.toEqual([])
    if (!isMarketing(path)) return
    expect(sources, 'the page’s own code is among what was seen').toContain('site/root.tsx')
    expect(privateCode, 'staff or portal code').toEqual([])
    const bodies = await Promise.all(scripts.map((script) => script.body()))
    const weight = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0)
    expect(bodies.join(), 'the router is among what was counted').toContain('__reactRouterDataRouter')
    expect(weight, 'gzipped bytes of JavaScript').toBeLessThanOrEqual(SCRIPT_BUDGET)
    expect(bodies.join().match(HEAVY_LIBRARIES)?.[0]).toBeUndefined()
  })
}
