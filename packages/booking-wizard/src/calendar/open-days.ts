import { formatDay, formatTime, type TimeFormat } from '@smb-consult/kit/time/format-time'
import { DAY_MS, dayAt } from '../model/month-grid'
import { offsetReader } from '../model/zone-offset'

export interface OpenTime {
  slot: string
  /** `9:00 AM` */
  label: string
  /** The same from day to day, but different for the two halves of an hour that the clocks repeat. */
  key: number
}

export interface OpenDay {
  /** `Saturday, January 16` */
  name: string
  times: OpenTime[]
}

/**
 * Open slots in words, by the day (`2027-01-16`) on which they fall in the zone. Formatting is slow and a year has
 * thousands of slots, so each day and each time of day is formatted once.
 */
export function groupByDay(slots: readonly string[], timeFormat: TimeFormat): Map<string, OpenDay> {
  const offsetAt = offsetReader(timeFormat.timeZone)
  const days: Record<number, OpenDay & { firstOffset: number }> = {}
  const labels: Record<number, string> = {}
  for (const slot of slots) {
    const instant = Date.parse(slot)
    const offset = offsetAt(instant)
    const clock = (instant + offset) % DAY_MS
    const number = Math.floor((instant + offset) / DAY_MS)
    const day = (days[number] ??= { name: formatDay(slot, timeFormat), times: [], firstOffset: offset })
    const label = (labels[clock] ??= formatTime(slot, timeFormat))
    day.times.push({ slot, label, key: clock + day.firstOffset - offset })
  }
  return new Map(Object.entries(days).map(([number, day]) => [dayAt(Number(number) * DAY_MS), day]))
}

/** The calendar day on which an instant falls in the zone. */
export function dayOf(instant: string, timeZone: string): string {
  const time = Date.parse(instant)
  return dayAt(time + offsetReader(timeZone)(time))
}
