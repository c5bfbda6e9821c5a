import type { TimeFormat } from '@smb-consult/kit/time/format-time'
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react'
import type { BookingMessages } from '../locales/booking-messages'
import { DayCalendar } from './day-calendar'
import { DayTimes } from './day-times'
import { dayOf, groupByDay } from './open-days'
import { reveal } from './reveal'

interface DayAndTimesProps {
  slots: string[]
  chosen: string[]
  /** An instant whose day is shown until another is pressed. Only its first value counts. */
  openAt: string | undefined
  now: string | undefined
  /** The meeting's length, in words. */
  duration: string | undefined
  timeFormat: TimeFormat
  m: BookingMessages
  onPress: (slot: string) => void
  belowDays: ReactNode
  belowTimes: ReactNode
}

/** The month, and the times of one day. That day is held here, so that a press on another redraws nothing else. */
export function DayAndTimes(props: DayAndTimesProps): ReactElement {
  const { slots, now, timeFormat, m } = props
  const { locale, timeZone } = timeFormat
  const days = useMemo(() => groupByDay(slots, { locale, timeZone }), [slots, locale, timeZone])
  const [openAt] = useState(props.openAt)
  const { openDays, today, firstDay } = useMemo(
    () => ({
      openDays: [...days.keys()],
      today: dayOf(now ?? new Date().toISOString(), timeZone),
      firstDay: openAt && dayOf(openAt, timeZone),
    }),
    [days, now, openAt, timeZone],
  )
  const [pickedDay, setPickedDay] = useState<string>()
  const day = pickedDay ?? firstDay
  const shown = days.get(day ?? '')
  // Until there is a day to show, the fullest is drawn unseen. The first press then finds its buttons made.
  const drawn = shown ?? [...days.values()].sort((a, b) => b.times.length - a.times.length)[0]

  const panel = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (pickedDay) reveal(panel.current)
  }, [pickedDay])

  return (
    <>
      <div className="smb-chooser-days">
        <DayCalendar
          openDays={openDays}
          today={today}
          value={shown && day}
          onChange={setPickedDay}
          locale={locale}
          m={m}
        />
        {props.belowDays}
      </div>
      <div ref={panel} className="smb-chooser-times">
        {!shown && <p className="smb-chooser-empty">{m.pickDate}</p>}
        {drawn && (
          <div className="smb-day-times" aria-hidden={!shown || undefined}>
            <DayTimes day={drawn} chosen={props.chosen} duration={props.duration} onPress={props.onPress} />
          </div>
        )}
        {props.belowTimes}
      </div>
    </>
  )
}
