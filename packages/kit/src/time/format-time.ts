export interface TimeFormat {
  /** A language tag. It decides the words, their order, and 12 or 24 hours. */
  locale: string
  timeZone: string
}

/** Making a formatter takes a hundred times as long as using it. */
const formatters = new Map<string, Intl.DateTimeFormat>()

export function formatInstant(
  instant: string,
  { locale, timeZone }: TimeFormat,
  options: Intl.DateTimeFormatOptions,
): string {
  const key = JSON.stringify([locale, timeZone, options])
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat(locale, { timeZone, calendar: 'gregory', ...options })
  formatters.set(key, formatter)
  // Browsers differ on which space goes before 'AM'.
  return formatter.format(new Date(instant)).replace(/\s/g, ' ')
}

/** `9:00 AM` */
export const formatTime = (instant: string, timeFormat: TimeFormat): string =>
  formatInstant(instant, timeFormat, { timeStyle: 'short' })

/** `January 16, 2027 10:00 AM` */
export const formatSlot = (instant: string, timeFormat: TimeFormat): string =>
  `${formatInstant(instant, timeFormat, { dateStyle: 'long' })} ${formatTime(instant, timeFormat)}`

/** `Saturday, January 16` */
export const formatDay = (instant: string, timeFormat: TimeFormat): string =>
  formatInstant(instant, timeFormat, { weekday: 'long', month: 'long', day: 'numeric' })

/** Cities that browsers still list under an older name. */
const RENAMED: Record<string, string> = {
  Calcutta: 'Kolkata',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Rangoon: 'Yangon',
  Saigon: 'Ho Chi Minh',
}

/** `America/New York` */
export const zoneLabel = (timeZone: string): string =>
  timeZone.replace(/[^/]+$/, (city) => RENAMED[city] ?? city).replaceAll('_', ' ')

/** The first day of the week, from 0 for Sunday. Where the browser can't tell, only American English starts on Sunday. */
export function firstWeekday(locale: string): number {
  const tag = new Intl.Locale(locale) as Intl.Locale & { getWeekInfo?: () => { firstDay: number } }
  return (tag.getWeekInfo?.().firstDay ?? (/^en(-US|-CA)?$/.test(locale) ? 7 : 1)) % 7
}
