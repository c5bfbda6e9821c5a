import { formatInstant } from '@smb-consult/kit/time/format-time'
import { monthOf, weekOf, weeksOf } from '../model/month-grid'

export interface NamedDay {
  day: string
  number: number
  /** `Saturday, January 16, 2027` */
  label: string
  isInMonth: boolean
}

interface NamedMonth {
  title: string
  weekdays: string[]
  weeks: NamedDay[][]
}

/** A month's grid, in the words of a language. */
export function nameMonth(month: string, firstWeekday: number, locale: string): NamedMonth {
  // A date without a time is read as midnight in UTC.
  const name = (date: string, options: Intl.DateTimeFormatOptions): string =>
    formatInstant(date, { locale, timeZone: 'UTC' }, options)
  return {
    title: name(month, { month: 'long', year: 'numeric' }),
    weekdays: weekOf(`${month}-01`, firstWeekday).map((day) => name(day, { weekday: 'short' })),
    weeks: weeksOf(month, firstWeekday).map((week) =>
      week.map((day) => ({
        day,
        number: Number(day.slice(8)),
        label: name(day, { dateStyle: 'full' }),
        isInMonth: monthOf(day) === month,
      })),
    ),
  }
}
