/* Days are written `2027-01-16` and months `2027-01`. They belong to no zone, and sort as text. */

export const DAY_MS = 86_400_000

export const monthOf = (day: string): string => day.slice(0, 7)

/** The day that so many milliseconds since 1970 fall on. */
export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10)

const addDays = (day: string, count: number): string => dayAt(Date.parse(day) + count * DAY_MS)

export function addMonths(month: string, count: number): string {
  const date = new Date(month)
  date.setUTCMonth(date.getUTCMonth() + count)
  return monthOf(date.toISOString())
}

/** The seven days around `day`. `firstWeekday` counts from 0 for Sunday. */
export function weekOf(day: string, firstWeekday: number): string[] {
  const column = (new Date(day).getUTCDay() - firstWeekday + 7) % 7
  return Array.from({ length: 7 }, (_, index) => addDays(day, index - column))
}

/** Whole weeks, so the first and the last may hold days of other months. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  return [0, 1, 2, 3, 4, 5]
    .map((row) => weekOf(addDays(`${month}-01`, row * 7), firstWeekday))
    .filter((week) => week.some((day) => monthOf(day) === month))
}

/** The open day closest after the same date in that month, or failing that the nearest in the same direction. */
function dayMonthsAway(from: string, count: number, openDays: readonly string[]): string | undefined {
  const month = addMonths(monthOf(from), count)
  const sameDate = month + from.slice(7)
  const inMonth = openDays.filter((day) => monthOf(day) === month)
  if (inMonth.length) return inMonth.find((day) => day >= sameDate) ?? inMonth.at(-1)
  return count > 0
    ? (openDays.find((day) => day > sameDate) ?? openDays.at(-1))
    : (openDays.filter((day) => day < sameDate).at(-1) ?? openDays[0])
}

interface Grid {
  /** Earliest first. */
  openDays: readonly string[]
  firstWeekday: number
  isRightToLeft: boolean
}

/** Where a key takes the focus, past closed days. It stays on `from` at an edge, and is undefined for other keys. */
export function dayAfterKey(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  from: string,
  { openDays, firstWeekday, isRightToLeft }: Grid,
): string | undefined {
  const earlier = openDays.filter((day) => day < from).reverse()
  const later = openDays.filter((day) => day > from)
  const isInColumn = (day: string): boolean => (Date.parse(day) - Date.parse(from)) % (7 * DAY_MS) === 0
  const openInWeek = weekOf(from, firstWeekday).filter((day) => openDays.includes(day))
  const months = shiftKey ? 12 : 1
  const moves: Record<string, string | undefined> = {
    ArrowLeft: (isRightToLeft ? later : earlier)[0],
    ArrowRight: (isRightToLeft ? earlier : later)[0],
    ArrowUp: earlier.find(isInColumn),
    ArrowDown: later.find(isInColumn),
    Home: openInWeek[0],
    End: openInWeek.at(-1),
    PageUp: dayMonthsAway(from, -months, openDays),
    PageDown: dayMonthsAway(from, months, openDays),
  }
  return key in moves ? (moves[key] ?? from) : undefined
}
