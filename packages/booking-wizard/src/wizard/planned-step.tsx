import type { ReactElement } from 'react'
import type { BookingMessages } from '../locales/booking-messages'
import { MeetingBanner } from '../meeting/meeting-banner'
import { LateDescription } from '../meeting/type-description'
import { CalendarStep } from '../steps/calendar-step'
import { ConfirmStep } from '../steps/confirm-step'
import { MeetingChooser } from '../steps/meeting-chooser'
import { QuestionsStep } from '../steps/questions-step'
import { ServiceStep } from '../steps/service-step'
import { ThankYou } from '../steps/thank-you'
import { refreshOffer } from './offer'
import { stepActions } from './step-actions'
import type { Wizard } from './wizard'

interface ViewProps {
  wizard: Wizard
  m: BookingMessages
}

/** A Service step with no services asks only about the meeting, and is named for that. */
export const stepTexts = ({ plan }: Wizard, m: BookingMessages): BookingMessages =>
  plan.services?.length === 0
    ? { ...m, serviceStep: m.meeting, serviceHeading: m.meetingHeading, serviceIntro: m.meetingIntro }
    : m

/** The choice of type and place, on whichever step asks for it. */
export function Choices({ wizard, m }: ViewProps): ReactElement | null {
  const { submission, plan } = wizard
  if (plan.choiceStep !== wizard.step) return null
  return (
    <>
      {wizard.isFixed && <LateDescription plan={plan} />}
      <MeetingChooser
        selection={plan.selection}
        failed={wizard.form.status === 'failed'}
        refused={submission.status === 'rechoose' ? submission.gone : undefined}
        errors={wizard.errors}
        m={m}
        onChange={(choices) => stepActions(wizard).onChange({ choices })}
        onRetry={() => refreshOffer(wizard)}
      />
    </>
  )
}

/** The type and the host that the page has fixed. */
export function Banner({ wizard: { form, plan, options }, m }: ViewProps): ReactElement {
  return <MeetingBanner form={form} plan={plan} locale={options.lang ?? 'en'} m={m} />
}

export function Thanks({ wizard: { submission, options, dispatch }, m }: ViewProps): ReactElement | null {
  if (submission.status !== 'saved') return null
  return (
    <ThankYou
      outcome={submission.outcome}
      m={m}
      lang={options.lang}
      links={options.links}
      brief={Boolean(options.onRedirect)}
      onRestart={() => dispatch({ type: 'reset' })}
    />
  )
}

/** Chooses the view of a step that depends on the backend, and hands it the values and actions that it needs. */
export function PlannedStep({ wizard, m }: ViewProps): ReactElement {
  const { plan, options, step, draft, errors, submission, dispatch } = wizard
  const { missingChoice, onChange, onInvalid, onBack, onNext } = stepActions(wizard)
  const locale = options.lang ?? 'en'

  if (step === 'service')
    return (
      <ServiceStep
        services={plan.services}
        isLoading={wizard.form.status === 'loading'}
        value={plan.given.serviceInterest}
        errors={errors}
        otherErrors={missingChoice}
        m={m}
        onChange={(value) => dispatch({ type: 'typed', step, field: 'serviceInterest', value })}
        onInvalid={onInvalid}
        onBack={onBack}
        onNext={onNext}
      >
        <Choices wizard={wizard} m={m} />
      </ServiceStep>
    )
  if (step === 'questions')
    return (
      <QuestionsStep
        questions={plan.questions}
        answers={draft.answers}
        errors={errors}
        fallbackLink={options.links?.book}
        locale={locale}
        m={m}
        onChange={(answers) => onChange({ answers })}
        onInvalid={onInvalid}
        onBack={onBack}
        onNext={onNext}
      />
    )
  if (step === 'calendar')
    return (
      <CalendarStep
        openSlots={wizard.openSlots}
        selection={plan.selection}
        description={wizard.isFixed && <LateDescription plan={plan} />}
        choice={draft}
        defaultTimeZone={options.timeZone}
        submission={submission}
        locale={locale}
        m={m}
        onChange={onChange}
        onRetry={() => refreshOffer(wizard)}
        onInvalid={() => onInvalid()}
        onBack={onBack}
        onNext={onNext}
      />
    )
  return (
    <ConfirmStep
      plan={plan}
      openSlots={wizard.openSlots}
      choice={draft}
      defaultTimeZone={options.timeZone}
      submission={submission}
      makesAccount={
        options.createAccount !== false && !wizard.client && !(options.backend && !options.backend.accounts)
      }
      links={options.links}
      contactEmail={options.contactEmail}
      locale={locale}
      m={m}
      onEdit={(step) => dispatch({ type: 'went', step, fromReview: true })}
      onRestart={() => dispatch({ type: 'reset' })}
      onBack={onBack}
      onSubmit={() => wizard.submit?.()}
    />
  )
}
