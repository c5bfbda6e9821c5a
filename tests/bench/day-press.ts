import { expect } from '@playwright/test'
import { saveTeamFirm } from '../support/team-firm'
import { openDays, snippet, times } from '../support/wizard'
import { hostDocument, painted, type Scene } from './measure/embeds'
import { judged, median, type Row } from './report'

const TWO_FRAMES_MS = 33
const SLOWDOWN = 4
const PRESSES = 15

/** Shows a calendar with a year of starts, every 15 minutes from 9 to 6, and returns how many there are. */
async function openYearOfSlots({ product, host, page }: Scene): Promise<number> {
  await saveTeamFirm(product.asService())
  const meeting_type = { id: 'consultation', window_days: 365, step_minutes: 15, weekly_times: null }
  await product.asService().rpc('save_meeting_type', { meeting_type }).throwOnError()

  const reply = page.waitForResponse(
    (response) => response.url().endsWith('/list_open_slots') && response.request().method() === 'POST',
  )
  const attributes = 'meeting-type="consultation" steps="calendar personal confirm"'
  await page.goto(host.page(hostDocument(snippet(product, attributes))))
  await page.getByRole('button', { name: 'Next month' }).click()
  return (await (await reply).json()).slots.length
}

/** The main thread's own time, from the mouse going down on a day until that day's times are painted. */
export async function benchDayPress(scene: Scene): Promise<Row[]> {
  const { page } = scene
  const count = await openYearOfSlots(scene)
  expect(count).toBeGreaterThan(365 * 32)

  const browser = await page.context().newCDPSession(page)
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' })
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  async function workSoFar(): Promise<number> {
    const { metrics } = await browser.send('Performance.getMetrics')
    const seconds = (wanted: string) => metrics.find(({ name }) => name === wanted).value
    return (seconds('TaskDuration') - seconds('DevToolsCommandDuration')) * 1000
  }

  async function press(): Promise<number> {
    const before = await workSoFar()
    await page.mouse.down()
    await page.mouse.up()
    await painted(page)
    return (await workSoFar()) - before
  }

  const presses: number[] = []
  for (let index = 0; index < PRESSES; index++) {
    const day = openDays(page).nth(index)
    await day.hover()
    // Lets the hover's transition end, which is not the press's work.
    await day.evaluate((button) => Promise.all(button.getAnimations().map(({ finished }) => finished)))
    await painted(page)
    presses.push(await press())
    await expect(day.locator('..')).toHaveAttribute('aria-selected', 'true')
    expect(await times(page).count()).toBeGreaterThanOrEqual(32)
  }
  // The chosen day again, which changes nothing. It shows how fast the machine was in this run.
  const idlePresses: number[] = []
  for (let index = 0; index < PRESSES; index++) idlePresses.push(await press())

  const limits = { mustHold: TWO_FRAMES_MS, unit: ' ms', digits: 0 }
  return [
    { what: 'open slots', measured: count.toLocaleString('en') },
    judged(`a press, median of ${PRESSES}`, median(presses), limits),
    { what: 'a press that changes nothing', measured: `${median(idlePresses).toFixed(0)} ms` },
    { what: 'the slowest press', measured: `${Math.max(...presses).toFixed(0)} ms` },
  ]
}
