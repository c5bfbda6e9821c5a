import { DAY_MS } from './month-grid'

/** Returns a function from an instant to how far the zone's clocks are then ahead of UTC, both in milliseconds. */
export function offsetReader(timeZone: string): (instant: number) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })

  function read(instant: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT(.)(\d+):(\d+)/.exec(format.format(instant)) ?? []
    return (sign === '+' ? 60_000 : -60_000) * (Number(hours) * 60 + Number(minutes))
  }

  const atMidnights: Record<number, number> = {}
  const atMidnight = (day: number): number => (atMidnights[day] ??= read(day * DAY_MS))

  // Asking the browser is slow, so only a day on which the clocks change is read instant by instant.
  return (instant) => {
    const day = Math.floor(instant / DAY_MS)
    return atMidnight(day) === atMidnight(day + 1) ? atMidnight(day) : read(instant)
  }
}
