import type { BookingForm, MeetingChoices } from '../backend/meeting-types'
import { mergeDetails, validate, type Details, type FieldErrors } from '../form/details'
import { FIELD_NAMES, fieldsFor, type FieldRules, type FormField } from '../form/fields'
import type { Answer, PageQuestion, Question } from '../form/questions'
import type { ServiceOption } from '../form/services'
import { orderSteps, type StepList, type StepName } from '../form/steps'
import type { BookingMessages } from '../locales/booking-messages'
import { answersTo, isBlank, readAnswers, validateAnswers } from '../form/answers'
import type { Client } from './client'
import type { Fetched } from './fetched'
import { offeredServices, pageLabel, type PageServices } from './offered-services'
import { readPageQuestions } from './page-questions'
import { phoneNeed, select, type Selection } from './selection'
import type { Outline, State } from './state'

/** The props that shape the form. */
export interface FormShape extends PageServices {
  steps?: StepList
  fields?: FieldRules
  questions?: readonly PageQuestion[]
  prefill?: Partial<Details>
  lang?: string
}

export interface PlanInput extends Pick<State, 'draft' | 'fromReview'> {
  form: Fetched<BookingForm>
  page: FormShape
  /** The type and the host that the page asks for. */
  fixed: MeetingChoices
  details: Details
  client: Client | null | undefined
}

/** What this visitor is asked, given the page's props, what the firm offers and what they have chosen so far. */
export interface FormPlan extends Outline {
  selection: Selection
  /** The step that asks for the type and the place. */
  choiceStep: StepName
  /** Undefined until the backend has said. */
  services: ServiceOption[] | undefined
  questions: Question[]
  /** What the review shows and Submit sends. A detail that isn't asked for is blank. */
  given: Details
  answers: Answer[]
  /** The chosen service's label, if that is the page's own. */
  serviceLabel: string | undefined
  /** The steps that the review covers: `steps`, and those that a returning client is spared. */
  reviewed: readonly StepName[]
}

function placeBefore(steps: readonly StepName[], step: StepName, later: StepName[]): StepName[] {
  const others = steps.filter((other) => other !== step)
  const index = others.findIndex((other) => later.includes(other))
  return [...others.slice(0, index), step, ...others.slice(index)]
}

/** Times and questions belong to a type, so a choice among types has to come before the calendar. */
export const choosesTypeTooLate = (asked: readonly StepName[], { types }: Selection): boolean =>
  types.length > 1 &&
  (!asked.includes('service') || asked.slice(0, asked.indexOf('service')).includes('calendar'))

const hasPlacesToChoose = ({ type }: Selection): boolean => (type?.places.length ?? 0) > 1

/** Without a Service step, Personal asks for the place. As the first step, it is on show before the places arrive. */
const placesArriveTooLate = (asked: readonly StepName[], selection: Selection): boolean =>
  asked[0] === 'personal' && !asked.includes('service') && hasPlacesToChoose(selection)

export const lacksQuestionsStep = (asked: readonly StepName[], questions: readonly Question[]): boolean =>
  !asked.includes('questions') && questions.some(({ required }) => required)

/** The page's order, mended where it couldn't make a valid request or would move the first step. */
function workingOrder(
  asked: readonly StepName[],
  selection: Selection,
  questions: Question[],
): readonly StepName[] {
  let order = asked
  if (choosesTypeTooLate(asked, selection) || placesArriveTooLate(asked, selection))
    order = placeBefore(order, 'service', ['questions', 'calendar', 'confirm'])
  return lacksQuestionsStep(asked, questions) ? placeBefore(order, 'questions', ['confirm']) : order
}

function phoneRule(rule: FieldRules['phone'], selection: Selection): FieldRules['phone'] {
  const need = phoneNeed(selection)
  return need === 'required' || need === 'host_calls' ? 'required' : (rule ?? need)
}

export function planForm(input: PlanInput, m: BookingMessages): FormPlan {
  const { form, page, draft, details, client } = input
  const asked = orderSteps(page.steps)
  const services = asked.includes('service') ? offeredServices(form, page, m) : []
  const withOfferedService = (source: Details): Details =>
    !services || services.some(({ id }) => id === source.serviceInterest)
      ? source
      : { ...source, serviceInterest: '' }
  const typed = withOfferedService(details)
  const selection = select(form, draft, input.fixed, typed.serviceInterest)

  // The backend checks an answer against its own question, so that one wins an id that both have.
  const firmQuestions = selection.type?.questions ?? []
  const allQuestions = [
    ...firmQuestions,
    ...readPageQuestions(page.questions, page.lang).questions.filter(({ id }) =>
      firmQuestions.every((question) => question.id !== id),
    ),
  ]
  const order = workingOrder(asked, selection, allQuestions)
  const questions = order.includes('questions') ? allQuestions : []
  const fields = fieldsFor({ ...page.fields, phone: phoneRule(page.fields?.phone, selection) }).filter(
    ({ step, input }) => order.includes(step) && (input !== 'services' || services?.length),
  )

  const hasChoices = Boolean(selection.types.length > 1 || selection.gone || hasPlacesToChoose(selection))
  const awaitsQuestions = form.status === 'loading' && (draft.step ?? order[0]) === 'questions'
  const reviewed = order.filter((step) => {
    if (step === 'service') return services?.length !== 0 || hasChoices
    return step !== 'questions' || questions.length || awaitsQuestions
  })
  const choiceStep = reviewed.includes('service') ? 'service' : 'personal'

  // Judged without what they type now, so that no step vanishes as it is filled in.
  const known = withOfferedService(mergeDetails(page.prefill, client))
  function isSpared(step: StepName): boolean {
    if (!client?.hasBooked || step === 'calendar' || step === 'confirm') return false
    if (step === 'questions') return !questions.some(({ required }) => required)
    return !(step === choiceStep && hasChoices) && !validate(known, fieldsOf(fields, step))
  }
  const steps = reviewed.filter((step) => step === draft.step || !isSpared(step))
  const isAside = input.fromReview && draft.step && steps.includes(draft.step) && isSpared(draft.step)

  const isSent = (name: string): boolean =>
    fields.some((field) => field.name === name) || (name === 'serviceInterest' && !services)
  const stored = readAnswers(draft.answers)
  return {
    // The draft's step may have gone, as Questions does with its last question.
    step:
      order.slice(Math.max(order.indexOf(draft.step as StepName), 0)).find((step) => steps.includes(step)) ??
      'confirm',
    steps: isAside && draft.step ? placeBefore(steps, draft.step, ['confirm']) : steps,
    reviewed,
    choiceStep,
    fields,
    selection,
    services,
    questions,
    given: mergeDetails(Object.fromEntries(FIELD_NAMES.filter(isSent).map((name) => [name, typed[name]]))),
    serviceLabel: pageLabel(page, typed.serviceInterest, m),
    // Without the form there is nothing to hold them against, and they go as they were given.
    answers:
      form.status === 'ready' ? answersTo(questions, stored) : stored.filter(({ value }) => !isBlank(value)),
  }
}

const fieldsOf = (fields: readonly FormField[], step: StepName): FormField[] =>
  fields.filter((field) => field.step === step)

/** The first step that lacks something, and what. */
export function findIncomplete(
  { reviewed, fields, given, questions }: FormPlan,
  answers: unknown,
): { step: StepName; errors: FieldErrors } | undefined {
  for (const step of reviewed) {
    const errors =
      step === 'questions'
        ? validateAnswers(questions, readAnswers(answers))
        : validate(given, fieldsOf(fields, step))
    if (errors) return { step, errors }
  }
  return undefined
}
