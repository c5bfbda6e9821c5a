import { chooseTimeZone } from '@smb-consult/kit/time/time-zone'
import { Button } from '@smb-consult/kit/ui/button'
import { Notice } from '@smb-consult/kit/ui/notice'
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { SlotChooser } from '../calendar/slot-chooser'
import type { BookingMessages } from '../locales/booking-messages'
import { MAX_SLOTS, type ChosenTimes } from '../model/chosen-times'
import type { Selection } from '../model/selection'
import { booksAtOnce, stillOpen, type OpenSlots } from '../model/slots'
import type { Draft, Submission } from '../model/state'
import { Loading } from '../ui/loading'
import { StepForm } from './step-form'

interface CalendarStepProps {
  openSlots: OpenSlots
  selection: Pick<Selection, 'timesOutdated'>
  /** Shown above the times, once they have come. */
  description: ReactNode
  choice: Pick<Draft, 'slots' | 'timeZone' | 'keys'>
  defaultTimeZone: string | undefined
  submission: Submission
  locale: string
  m: BookingMessages
  onChange: (change: Partial<ChosenTimes>) => void
  /** Fetches the open times again. */
  onRetry: () => unknown
  /** Next was pressed with no time chosen. */
  onInvalid: () => void
  onBack?: () => void
  onNext: () => void
}

export function CalendarStep(props: CalendarStepProps): ReactElement {
  const { openSlots, choice, defaultTimeZone, submission, locale, m, onChange, onRetry } = props
  const timeZone = useMemo(
    () => chooseTimeZone(choice.timeZone, defaultTimeZone),
    [choice.timeZone, defaultTimeZone],
  )
  const { timesOutdated } = props.selection
  const [blocked, setBlocked] = useState(false)
  // A request that was sent but not answered may itself be what holds these times. Only Submit can tell.
  const [sentSlots] = useState(
    choice.keys && submission.status !== 'repick' && !timesOutdated ? choice.slots : [],
  )
  const offered = useMemo(
    () =>
      openSlots.status === 'ready' ? [...new Set([...openSlots.slots, ...sentSlots])].sort() : undefined,
    [openSlots, sentSlots],
  )
  const hasOpenSlots = openSlots.status === 'ready' && !!offered?.length

  // Times close while the visitor is away, looking at their own calendar.
  useEffect(() => {
    const refresh = (): unknown => document.hidden || onRetry()
    document.addEventListener('visibilitychange', refresh)
    return () => document.removeEventListener('visibilitychange', refresh)
  }, [onRetry])

  function next(): void {
    const slots = offered ? stillOpen(choice.slots, offered) : choice.slots
    const mustChoose = !slots.length && (hasOpenSlots || openSlots.status === 'loading')
    setBlocked(mustChoose)
    if (mustChoose) return props.onInvalid()
    onChange({ slots })
    props.onNext()
  }

  return (
    <StepForm
      step="calendar"
      m={m}
      onBack={props.onBack}
      onSubmit={next}
      // As the first step it loads with the page, and the month would push the button down.
      action={!props.onBack && openSlots.status === 'loading' ? false : undefined}
    >
      {submission.status === 'repick' && (
        <div data-problem="" tabIndex={-1}>
          <Notice tone="warning">{submission.saved ? m.slotsTaken : m.slotsGone}</Notice>
        </div>
      )}
      {openSlots.status === 'loading' ? <Loading label={m.loading} /> : props.description}
      {openSlots.status === 'failed' && (
        <Notice tone="warning">
          <p>{m.slotsFailed}</p>
          <Button variant="link" onClick={onRetry}>
            {m.retry}
          </Button>
        </Notice>
      )}
      {openSlots.status === 'ready' && !hasOpenSlots && <Notice>{m.noOpenSlots}</Notice>}
      {hasOpenSlots && (
        <SlotChooser
          slots={offered}
          now={openSlots.now}
          durationMinutes={openSlots.durationMinutes}
          value={choice.slots}
          // As the first step, it has times to press from the start.
          openAt={props.onBack ? undefined : offered[0]}
          onChange={(slots) => {
            setBlocked(false)
            onChange({ slots })
          }}
          max={MAX_SLOTS}
          timeZone={timeZone}
          onTimeZoneChange={(zone) => onChange({ timeZone: zone })}
          error={blocked && !choice.slots.length ? m.slotsError : undefined}
          locale={locale}
          m={timesOutdated ? { ...m, slotsGone: m.slotsRuledOut } : m}
        />
      )}
      {hasOpenSlots && booksAtOnce(openSlots) && (
        <p className="smb-hint" part="instant">
          {m.instantCalendar}
        </p>
      )}
    </StepForm>
  )
}
