import { setTimeout as sleep } from 'node:timers/promises'
import { expect, type Page } from '@playwright/test'
import { teamTypes } from '../../packages/booking-wizard/src/stories/team'
import { DAYS, saveTeamFirm } from '../support/team-firm'
import { snippet, visitor } from '../support/wizard'
import { hostDocument, type Scene } from './measure/embeds'
import { judged, median, type Row } from './report'
import type { InScene } from './stage'

const TWO_FRAMES_MS = 33
const SLOWDOWN = 4
const PRESSES = 15
const PAGES = 3
/** A visitor pauses before a press, which then finds the CPU's caches cold. */
const REST_MS = 300

const SCREENS = { desktop: { width: 1440, height: 900 }, phone: { width: 375, height: 667 } }

/** A year of starts, every 15 minutes from 8 to 6. Each weekday has its own free hour, so that the times change. */
async function saveYearOfSlots({ product }: Scene): Promise<void> {
  const service = product.asService()
  await saveTeamFirm(service)
  const hoursWithout = (hour: number) => [
    ['08:00', `${hour}:00`],
    [`${hour + 1}:00`, '18:00'],
  ]
  const weekly_hours = Object.fromEntries(DAYS.map((day, index) => [day, hoursWithout(10 + index)]))
  for (const { id } of teamTypes()[0].hosts)
    await service.rpc('save_host', { host: { id, weekly_hours } }).throwOnError()
  const meeting_type = { id: 'consultation', window_days: 365, step_minutes: 15, weekly_times: null }
  await service.rpc('save_meeting_type', { meeting_type }).throwOnError()
}

/** The middle of each match. A locator would add Playwright's listeners to the page, and they run at each press. */
const findAll = (page: Page, selector: string) =>
  page.evaluate((wanted) => {
    const found = document.querySelector('smb-booking-wizard').shadowRoot?.querySelectorAll(wanted) ?? []
    return [...found].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return { x: x + width / 2, y: y + height / 2 }
    })
  }, selector)

async function clickWhenShown(page: Page, selector: string): Promise<void> {
  await expect.poll(() => findAll(page, selector), { timeout: 60_000 }).toHaveLength(1)
  await sleep(REST_MS)
  const [{ x, y }] = await findAll(page, selector)
  await page.mouse.click(x, y)
}

/** Shows next month, with no day chosen. Returns how many slots the calendar has. */
async function openCalendar({ product, host, page }: Scene): Promise<number> {
  const reply = page.waitForResponse(
    (response) => response.url().endsWith('/list_open_slots') && response.request().method() === 'POST',
  )
  const { firstName, lastName, email, phone } = visitor()
  const prefill = JSON.stringify({ firstName, lastName, email, phone })
  const attributes = `meeting-type="consultation" steps="personal calendar confirm" prefill='${prefill}'`
  await page.goto(host.page(hostDocument(snippet(product, attributes))))
  await clickWhenShown(page, '[type=submit]')
  await clickWhenShown(page, '[aria-label="Next month"]')
  return (await (await reply).json()).slots.length
}

/** After each click, stamps the time in the first task that follows the next frame. */
function stampPaints(): void {
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = () => console.timeStamp()
  addEventListener('click', () => requestAnimationFrame(() => port2.postMessage(null)))
}

function workInMs({ metrics }: { metrics: { name: string; value: number }[] }): number {
  const seconds = (wanted: string) => metrics.find(({ name }) => name === wanted).value
  return (seconds('TaskDuration') - seconds('DevToolsCommandDuration')) * 1000
}

/** The main thread's own time, from the mouse going down on a day until that day's times are painted. */
async function timePresses(scene: Scene) {
  const { page } = scene
  const slots = await openCalendar(scene)
  expect(slots).toBeGreaterThan(365 * 32)

  await page.evaluate(stampPaints)
  const browser = await page.context().newCDPSession(page)
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' })
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

  async function press(index: number): Promise<number> {
    const findDay = async () => (await findAll(page, '[role=gridcell] button:enabled'))[index]
    await page.evaluate(() => scrollTo(0, 0))
    const { x, y } = await findDay()
    await page.mouse.move(x, y)
    await sleep(REST_MS)
    const before = workInMs(await browser.send('Performance.getMetrics'))
    // The browser sends its metrics at a time stamp.
    const atPaint = new Promise<number>((resolve) =>
      browser.once('Performance.metrics', (event) => resolve(workInMs(event))),
    )
    await page.mouse.down()
    await page.mouse.up()
    const work = (await atPaint) - before
    // These agree only once the scroll to the times has ended.
    await expect(async () => {
      const chosen = await findAll(page, '[aria-selected] button')
      await sleep(100)
      expect(chosen).toEqual([await findDay()])
    }).toPass({ timeout: 10_000 })
    expect((await findAll(page, '.smb-day-times:not([aria-hidden]) button')).length).toBeGreaterThanOrEqual(
      32,
    )
    return work
  }

  const presses: number[] = []
  for (let index = 0; index < PRESSES; index++) presses.push(await press(index))
  return { slots, presses, idle: await press(PRESSES - 1) }
}

export async function benchDayPress(inScene: InScene): Promise<Row[]> {
  await inScene(saveYearOfSlots)
  const rows: Row[] = []
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    const pages: Awaited<ReturnType<typeof timePresses>>[] = []
    while (pages.length < PAGES) pages.push(await inScene(timePresses, { viewport }))
    const judge = (what: string, values: number[]) =>
      judged(`${screen}: ${what}`, median(values), { mustHold: TWO_FRAMES_MS, unit: ' ms', digits: 0 })
    const all = pages.flatMap(({ presses }) => presses)
    const firsts = pages.map(({ presses }) => presses[0])
    const idle = median(pages.map((page) => page.idle))
    rows.push(
      judge(`a press, with ${pages[0].slots.toLocaleString('en')} open slots`, all),
      judge('the first press alone', firsts),
      // It shows how fast the machine was in this run.
      { what: `${screen}: a press that changes nothing`, measured: `${idle.toFixed(0)} ms` },
    )
  }
  return rows
}
