import { Button } from '@smb-consult/kit/ui/button'
import { FieldError } from '@smb-consult/kit/ui/field'
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import type { BookingMessages } from '../locales/booking-messages'
import { pressSlot, stillOpen } from '../model/slots'
import { DayAndTimes } from './day-and-times'
import { reveal } from './reveal'
import { SelectedSlots } from './selected-slots'
import { TimeZoneSelect } from './time-zone-select'

export interface SlotChoice {
  /** Open start times as ISO instants, earliest first. */
  slots: string[]
  /** The chosen ones, first choice first. One that isn't in `slots` is marked as no longer available. */
  value: string[]
  /** Called at each press of a time, and when one is removed. */
  onChange: (value: string[]) => void
  /** The IANA zone that the times are shown in. */
  timeZone: string
  /** Called when the visitor chooses another zone. */
  onTimeZoneChange: (timeZone: string) => void
  /** The server's time, which marks today. */
  now?: string
  /** The meeting's length, which is shown with the times. */
  durationMinutes?: number
  /** An ISO instant whose day is shown at first, if that has open times and none is chosen. */
  openAt?: string
  /** A message to show above the chosen slots. */
  error?: string
}

interface SlotChooserProps extends SlotChoice {
  max: number
  locale: string
  m: BookingMessages
}

/** What the last press led to, where the list of chosen times doesn't say it. */
type Feedback = { type: 'no-time' | 'full' | 'added' }

/** Pick a day, then its times. A pressed time is in `value` at once, so nothing held here can be lost. */
export function SlotChooser(props: SlotChooserProps): ReactElement {
  const { slots, value, max, timeZone, onTimeZoneChange, now, locale, m } = props
  const [feedback, setFeedback] = useState<Feedback>()
  const result = useRef<HTMLDivElement>(null)
  const available = useMemo(() => stillOpen(value, slots), [value, slots])
  const timeFormat = { locale, timeZone }

  useEffect(() => {
    if (feedback) reveal(result.current)
  }, [feedback])

  // The newer of the two messages is the one to show.
  const [lastError, setLastError] = useState(props.error)
  if (props.error !== lastError) {
    setLastError(props.error)
    if (props.error) setFeedback(undefined)
  }

  function describeProblem(): string | undefined {
    if (feedback?.type === 'no-time') return m.timeError
    if (feedback?.type === 'full' && available.length >= max) return m.slotsFull(max)
    return props.error ?? (available.length < value.length ? m.slotsGone : undefined)
  }
  const problem = describeProblem()

  function change(next: string[] | 'full'): void {
    if (next === 'full') return setFeedback({ type: 'full' })
    setFeedback(undefined)
    props.onChange(next)
  }

  return (
    <div className="smb-chooser">
      <DayAndTimes
        slots={slots}
        chosen={value}
        openAt={value[0] ?? props.openAt}
        now={now}
        duration={props.durationMinutes ? m.duration(props.durationMinutes) : undefined}
        timeFormat={timeFormat}
        m={m}
        onPress={(slot) => change(pressSlot(value, slot, { max, open: slots }))}
        belowDays={<TimeZoneSelect label={m.timeZone} value={timeZone} onChange={onTimeZoneChange} />}
        belowTimes={
          // Pressed times are in the list already. This shows the list and says so, or says what is missing.
          max > 1 && (
            <Button
              variant="secondary"
              onClick={() => setFeedback({ type: value.length ? 'added' : 'no-time' })}
            >
              {m.addSlot}
            </Button>
          )
        }
      />

      <div ref={result} className="smb-chooser-result">
        {problem && (
          <div data-problem="" tabIndex={-1}>
            <FieldError>{problem}</FieldError>
          </div>
        )}
        <SelectedSlots
          slots={value}
          available={available}
          max={max}
          note={feedback?.type === 'added' && !problem ? m.slotsAdded(value.length, max) : undefined}
          timeFormat={timeFormat}
          m={m}
          onChange={change}
        />
      </div>
    </div>
  )
}
