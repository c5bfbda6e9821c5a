import { expect } from '@playwright/test'
import { hostDocument, painted, type Scene, widgetReady } from './embeds'

export const SHIFT_LIMIT = 0.02

/** Tall enough that the text under a wizard or a login form is in view, where moving it counts. */
export const SCREENS = { phone: { width: 375, height: 932 }, desktop: { width: 1440, height: 1080 } }

const TEXT = `<p>${'The host page goes on here, and its reader must not lose their place. '.repeat(12)}</p>`

/**
 * Adds up every layout shift of a host page while a snippet loads, which is at least its CLS. Each of our
 * files is held back until the page has painted without it, so no state in between goes unseen.
 */
export async function layoutShift({ product, host, page }: Scene, snippet: string, language = 'en') {
  const ours = `${product.url}/**`
  await page.route(ours, async (route) => {
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length)
    await painted(page)
    await route.continue()
  })
  await page.goto(host.page(hostDocument(`<h1>Our offer</h1>${snippet}${TEXT.repeat(6)}`, language)))
  await widgetReady(page)
  await expect(page.locator('.smb-loading, [aria-busy=true]')).toHaveCount(0)
  // A picture that is out of view is never fetched, and can move nothing that is in view.
  for (const picture of await page.locator('img').all()) {
    await picture.evaluate(async (image: HTMLImageElement) => {
      const { top, left, height } = image.getBoundingClientRect()
      if (height && top < innerHeight && left < innerWidth) await image.decode()
    })
  }
  await painted(page)

  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type: 'layout-shift', buffered: true })
    const entries = observer.takeRecords() as (PerformanceEntry & { value: number })[]
    return entries.reduce((sum, { value }) => sum + value, 0)
  })
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  return shift
}
