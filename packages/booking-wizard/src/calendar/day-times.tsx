import type { MouseEvent, ReactElement } from 'react'
import type { OpenDay } from './open-days'

interface DayTimesProps {
  day: OpenDay
  chosen: string[]
  /** The meeting's length, in words. */
  duration: string | undefined
  onPress: (slot: string) => void
}

export function DayTimes({ day, chosen, duration, onPress }: DayTimesProps): ReactElement {
  // One listener, so that a button which the next day shares is left as it is.
  function press({ target, currentTarget }: MouseEvent): void {
    const index = [...currentTarget.children].findIndex((button) => button.contains(target as Node))
    const time = day.times[index]
    if (time) onPress(time.slot)
  }

  return (
    <fieldset>
      <legend className="smb-label">
        <span>{day.name}</span>
        {duration && <span className="smb-optional">{duration}</span>}
      </legend>
      <div className="smb-times" role="presentation" onClick={press}>
        {day.times.map(({ slot, label, key }) => (
          <button
            key={key}
            type="button"
            className="smb-time"
            part="time"
            aria-pressed={chosen.includes(slot)}
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  )
}
