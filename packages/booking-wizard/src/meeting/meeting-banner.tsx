import { Notice } from '@smb-consult/kit/ui/notice'
import type { ReactElement } from 'react'
import type { BookingForm } from '../backend/meeting-types'
import type { BookingMessages } from '../locales/booking-messages'
import type { Fetched } from '../model/fetched'
import type { FormPlan } from '../model/plan-form'
import { attendingHosts } from '../model/selection'
import { listHosts } from './describe-meeting'
import { typeDescription } from './type-description'

interface MeetingBannerProps {
  form: Fetched<BookingForm>
  plan: Pick<FormPlan, 'selection' | 'step' | 'steps'>
  locale: string
  m: BookingMessages
}

/** What a page or a link has fixed, or why that can't be had. An unknown id is for the console alone. */
export function MeetingBanner(props: MeetingBannerProps): ReactElement | null {
  const { form, locale, m } = props
  const { selection, step, steps } = props.plan
  if (form.status !== 'ready' || !selection.types.length) return null
  const { type, types } = selection
  // By a calendar that doesn't come first, the visitor has chosen something else.
  const problems = step === 'calendar' && step !== steps[0] ? undefined : form.problems
  const notices = [
    problems?.meetingType === 'removed' && m.typeRemoved,
    problems?.meetingType === 'clients_only' && m.typeForClients,
    problems?.host === 'removed' && m.hostRemoved,
    problems?.host === 'not_offered' && m.hostNotOffered,
  ].filter((text) => text !== false)

  const hosts = type
    ? attendingHosts(type, form.host)
    : (types[0]?.hosts.filter(({ id }) => id === form.host) ?? [])
  const facts = [
    type && m.duration(type.durationMinutes),
    hosts.length && m.withHosts(listHosts(hosts, locale)),
  ]
  const description = step !== steps[0] && typeDescription(props.plan)
  const [title, ...rest] = [type?.name, ...facts].filter(Boolean)
  // The first step is already on show, and has held room for only one of the two.
  const hasRoom = !notices.length || step !== steps[0]
  return (
    <>
      {notices.length > 0 && (
        <Notice tone="warning">
          {notices.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Notice>
      )}
      {title && hasRoom && (
        <p className="smb-meeting" part="meeting">
          <bdi>{title}</bdi> <span className="smb-hint">{rest.join(' · ')}</span>
          {description && <span className="smb-hint smb-meeting-description">{description}</span>}
        </p>
      )}
    </>
  )
}
