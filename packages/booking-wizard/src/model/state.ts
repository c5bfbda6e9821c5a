import type { RequestKeys, SaveFailure } from '../backend/booking-backend'
import type { MeetingChoices } from '../backend/meeting-types'
import type { Details, FieldErrors, FieldProblem } from '../form/details'
import type { FieldName, FormField } from '../form/fields'
import type { Answer } from '../form/questions'
import type { StepName } from '../form/steps'
import type { ChosenTimes } from './chosen-times'
import type { BookingOutcome } from './outcome'

/** The steps and fields that a wizard shows, in order, and the step that it is on. */
export interface Outline {
  steps: readonly StepName[]
  fields: readonly FormField[]
  step: StepName
}

/** What survives a reload. */
export interface Draft extends ChosenTimes {
  /** There is none until the visitor uses the form. Until then it is on whichever step comes first. */
  step?: StepName
  /** Only what the visitor typed, so that prefill stays live underneath. */
  edits: Partial<Details>
  /** To the questions of every type that the visitor has tried. */
  answers?: Answer[]
  /** The steps that the firm's totals have. */
  counted?: string[]
  /** The type, host and place that the visitor chose or was shown. */
  choices?: MeetingChoices
  /** The `timesKey` under which the visitor last left the calendar. */
  slotsFor?: string
  /** Made at the first submit and kept, so that no retry makes a second request. */
  keys?: RequestKeys
  /** The address that a sign-up was sent for, with a password that a reload forgets. */
  signUpSentFor?: string
}

export type Submission =
  | { status: 'editing' }
  | { status: 'sending' }
  /** Waiting for the network, to send by itself. */
  | { status: 'offline' }
  | {
      status: 'failed'
      reason: SaveFailure['reason'] | 'thrown' | 'unexpected'
      message: string
      field?: string
    }
  /** It was sent before this page was opened, and no answer came. */
  | { status: 'resumed' }
  /** The request that the keys belong to is past changing. Submitting again makes a new one. */
  | { status: 'unchangeable'; why: NonNullable<SaveFailure['notApplied']> | 'cancelled' | 'declined' }
  /** The chosen times have gone. `saved` tells whether the request is in all the same. */
  | { status: 'repick'; saved: boolean }
  /** The type, the host or the place has gone since the form was loaded. Nothing was stored. */
  | { status: 'rechoose'; gone: keyof MeetingChoices }
  | { status: 'saved'; outcome: BookingOutcome }

/** After a deploy one build hands this to the next, so its fields and statuses may be added to but not renamed. */
export interface State {
  draft: Draft
  errors: FieldErrors
  submission: Submission
  /** The step was opened by the review's Edit, so Next leads back there. */
  fromReview?: boolean
  /** Counts the changes after which focus should move. */
  moves: number
}

export type Action =
  | { type: 'typed'; step: StepName; field: FieldName; value: string; error?: FieldProblem }
  | { type: 'changed'; draft: Partial<Draft> }
  /** To another step, or to the same one to show its problems. */
  | { type: 'went'; step: StepName; errors?: FieldErrors; fromReview?: boolean }
  | { type: 'restored'; draft: Draft; submission: Submission }
  | { type: 'submitted'; submission: Submission }
  /** 'Try again' was pressed. Its button goes, so the focus must move. */
  | { type: 'retried' }
  | { type: 'reset' }

const EDITING = { status: 'editing' } as const

export const INITIAL_STATE: State = {
  draft: { edits: {}, slots: [] },
  errors: {},
  submission: EDITING,
  moves: 0,
}

export function reduce(state: State, action: Action): State {
  const { draft } = state
  const moves = state.moves + 1
  switch (action.type) {
    case 'typed': {
      const { step, field, value, error } = action
      // A message goes as soon as it is answered, but none appears while the visitor is still typing.
      const errors = {
        ...state.errors,
        [field]: state.errors[field] || error === 'too_long' ? error : undefined,
      }
      return { ...state, errors, draft: { ...draft, step, edits: { ...draft.edits, [field]: value } } }
    }
    case 'changed':
      return { ...state, draft: { ...draft, ...action.draft } }
    case 'went':
      return {
        draft: { ...draft, step: action.step },
        errors: action.errors ?? {},
        submission: EDITING,
        fromReview: action.step === draft.step ? state.fromReview : action.fromReview,
        moves,
      }
    case 'restored':
      return { ...state, draft: action.draft, submission: action.submission }
    case 'submitted':
      return {
        ...state,
        draft: draftAfter(draft, action.submission),
        submission: action.submission,
        moves: action.submission.status === 'sending' ? state.moves : moves,
      }
    case 'retried':
      return { ...state, moves }
    case 'reset':
      return { ...INITIAL_STATE, moves }
  }
}

function draftAfter(draft: Draft, submission: Submission): Draft {
  if (submission.status === 'saved') return INITIAL_STATE.draft
  if (submission.status === 'repick') return { ...draft, step: 'calendar' }
  if (submission.status === 'unchangeable') return { ...draft, keys: undefined }
  return draft
}
