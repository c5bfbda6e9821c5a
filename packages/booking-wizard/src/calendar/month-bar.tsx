import { Icon } from '@smb-consult/kit/ui/icon'
import type { ReactElement } from 'react'
import type { BookingMessages } from '../locales/booking-messages'
import { addMonths } from '../model/month-grid'

interface MonthBarProps {
  title: string
  month: string
  /** The earliest month that can be shown. */
  first: string
  last: string
  onChange: (month: string) => void
  m: BookingMessages
}

/** The month's name, and the buttons that turn it. */
export function MonthBar({ title, month, first, last, onChange, m }: MonthBarProps): ReactElement {
  function monthButton(step: 1 | -1, label: string, path: string): ReactElement {
    const isAtEnd = month === (step > 0 ? last : first)
    return (
      // Not `disabled`, which would drop the focus on reaching the last month.
      <button
        type="button"
        className="smb-icon-button"
        aria-label={label}
        aria-disabled={isAtEnd || undefined}
        tabIndex={isAtEnd ? -1 : 0}
        onClick={() => isAtEnd || onChange(addMonths(month, step))}
      >
        <Icon path={path} directional />
      </button>
    )
  }

  return (
    <>
      <nav className="smb-month-nav" aria-label={m.changeMonth}>
        {monthButton(-1, m.previousMonth, 'm14 6-6 6 6 6')}
        {monthButton(1, m.nextMonth, 'm10 6 6 6-6 6')}
      </nav>
      <div className="smb-month-caption" role="status">
        {title}
      </div>
    </>
  )
}
