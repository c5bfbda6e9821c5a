import { useMemo, type ReactElement } from 'react'
import type { NamedDay } from './name-month'

interface WeekRowProps {
  days: NamedDay[]
  openDays: string[]
  today: string
  selectedDay: string | undefined
  tabStop: string | undefined
  /** Stays focusable if it closes, so that the keyboard keeps its place. */
  keyedDay: string | undefined
}

/** One week, drawn again only when one of its own days changes. The table around it handles the events. */
export function WeekRow({ days, openDays, today, ...marks }: WeekRowProps): ReactElement {
  const [selectedDay, tabStop, keyedDay] = [marks.selectedDay, marks.tabStop, marks.keyedDay].map(
    (marked) => days.find(({ day }) => day === marked)?.day,
  )

  return useMemo(() => {
    const cells = days.map(({ day, number, label, isInMonth }) => {
      if (!isInMonth) return <td key={day} />
      const isOpen = openDays.includes(day)
      return (
        <td key={day} role="gridcell" aria-selected={day === selectedDay || undefined} data-day={day}>
          <button
            type="button"
            className="smb-day-button"
            aria-label={label}
            aria-current={day === today ? 'date' : undefined}
            aria-disabled={!isOpen || undefined}
            disabled={!isOpen && day !== keyedDay}
            tabIndex={day === tabStop ? 0 : -1}
          >
            {number}
          </button>
        </td>
      )
    })
    return <tr>{cells}</tr>
  }, [days, openDays, today, selectedDay, tabStop, keyedDay])
}
