import { firstWeekday } from '@smb-consult/kit/time/format-time'
import { useBeforePaint } from '@smb-consult/kit/ui/use-before-paint'
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement, type SyntheticEvent } from 'react'
import type { BookingMessages } from '../locales/booking-messages'
import { dayAfterKey, monthOf } from '../model/month-grid'
import { MonthBar } from './month-bar'
import { nameMonth } from './name-month'
import { WeekRow } from './week-row'

interface DayCalendarProps {
  /** Days as `2027-01-16`, earliest first. All others are disabled. */
  openDays: string[]
  today: string
  value: string | undefined
  onChange: (day: string) => void
  locale: string
  m: BookingMessages
}

const dayOfButton = ({ target }: SyntheticEvent): string | undefined =>
  (target as Element).closest('button')?.parentElement?.dataset.day

/**
 * One month, with one tab stop and the keys of the ARIA date picker. A press redraws two rows at most. A general
 * date picker redraws its month at each blur, focus and click, which takes a slow phone several frames.
 */
export function DayCalendar({ openDays, today, value, onChange, locale, m }: DayCalendarProps): ReactElement {
  const grid = useRef<HTMLTableElement>(null)
  const [wantedMonth, setMonth] = useState(() => value && monthOf(value))
  /** The day that has the focus, if the keyboard put it there. */
  const [keyedDay, setKeyedDay] = useState<string>()

  const firstMonth = monthOf(openDays[0] ?? today)
  const lastMonth = monthOf(openDays.at(-1) ?? firstMonth)
  // The middle one of the three, since a new zone or a new list may move either end past the wanted month.
  const month = [firstMonth, wantedMonth ?? firstMonth, lastMonth].sort()[1] ?? firstMonth
  const weekStart = useMemo(() => firstWeekday(locale), [locale])
  const { title, weekdays, weeks } = useMemo(
    () => nameMonth(month, weekStart, locale),
    [month, weekStart, locale],
  )
  const open = useMemo(() => openDays.filter((day) => monthOf(day) === month), [openDays, month])
  const tabStop = [keyedDay, value].find((day) => day && monthOf(day) === month) ?? open[0]

  // The tab stop is the keyed day, unless a new list has taken that day's whole month away.
  useBeforePaint(() => {
    if (keyedDay) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }, [keyedDay, month])

  function press(event: SyntheticEvent): void {
    const day = dayOfButton(event)
    if (day && open.includes(day)) onChange(day)
  }

  function noteFocus(event: SyntheticEvent): void {
    if ((event.target as Element).matches(':focus-visible')) setKeyedDay(dayOfButton(event))
  }

  function noteBlur(event: SyntheticEvent): void {
    const day = dayOfButton(event)
    setKeyedDay((keyed) => (keyed === day ? undefined : keyed))
  }

  function move(event: KeyboardEvent): void {
    const from = dayOfButton(event)
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return
    const isRightToLeft = getComputedStyle(event.currentTarget).direction === 'rtl'
    const day = dayAfterKey(event, from, { openDays, firstWeekday: weekStart, isRightToLeft })
    if (!day) return
    event.preventDefault()
    setMonth(monthOf(day))
    setKeyedDay(day)
  }

  // The same elements until the month changes, so that a press on a day skips them.
  const monthBar = useMemo(
    () => (
      <MonthBar title={title} month={month} first={firstMonth} last={lastMonth} onChange={setMonth} m={m} />
    ),
    [title, month, firstMonth, lastMonth, m],
  )
  const head = useMemo(
    () => (
      // Each day's label names its weekday.
      <thead aria-hidden>
        <tr>
          {weekdays.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
    ),
    [weekdays],
  )

  return (
    <div className="smb-calendar" part="calendar" lang={locale}>
      {monthBar}
      <table
        ref={grid}
        className="smb-month-grid"
        role="grid"
        aria-label={title}
        onClick={press}
        onKeyDown={move}
        // In the capture phase, since in Preact a focus event doesn't bubble.
        onFocusCapture={noteFocus}
        onBlurCapture={keyedDay ? noteBlur : undefined}
      >
        {head}
        <tbody>
          {weeks.map((week) => (
            <WeekRow
              key={week[0]?.day}
              days={week}
              openDays={open}
              today={today}
              selectedDay={value}
              tabStop={tabStop}
              keyedDay={keyedDay}
            />
          ))}
        </tbody>
      </table>
    </div>
  )
}
