import { useBeforePaint } from '@smb-consult/kit/ui/use-before-paint'
import { useState } from 'react'
import { mergeDetails } from '../form/details'
import { fieldsFor } from '../form/fields'
import { orderSteps, type StepName } from '../form/steps'
import type { Client } from '../model/client'
import type { Draft, Outline, State } from '../model/state'
import type { WizardOptions } from '../props/types'
import { useDeferredCode, type DeferredCode } from './use-deferred-code'
import { useDraft } from './use-draft'
import { useStepEvent } from './use-step-event'
import type { ConnectedOptions, Replies, Wizard, WizardCore } from './wizard'

export interface WizardSetup extends ConnectedOptions {
  /** The element fetches styles with this code. React users have one style sheet. */
  importDeferredCode: () => Promise<DeferredCode>
  /** Where another build's view left off. */
  handedOver?: State
  onState?: (state: State) => void
}

/** `code` is null if it failed to load. */
export type LoadingWizard = (
  (WizardCore & { code: null | undefined }) | (Wizard & { code: DeferredCode })
) & {
  /** Starts fetching the deferred code, and then what the later steps need. */
  prefetch: () => void
  retryCode: () => void
}

/** What the props alone say, so that the first step waits for nothing. `planForm` takes over once it has loaded. */
function firstOutline(options: WizardOptions, { step }: Draft): Outline {
  const steps = orderSteps(options.steps).filter(
    (name, index) => name !== 'questions' || !index || name === step || options.questions?.length,
  )
  return {
    steps,
    fields: fieldsFor(options.fields),
    step: steps.find((name) => name === step) ?? (steps[0] as StepName),
  }
}

const toId = (given: string | undefined): string | undefined => given?.trim().toLowerCase() || undefined

/** Holds the wizard's state, and joins the deferred code to it once that has loaded. */
export function useWizard(options: WizardSetup): LoadingWizard {
  const fixed = { meetingType: toId(options.meetingType), host: toId(options.host) }
  const isFixed = Boolean(fixed.meetingType ?? fixed.host)
  const [state, dispatch, getDraftKey] = useDraft(
    options.draftKey,
    isFixed ? `:${Object.values(fixed).join(':')}` : '',
    options.handedOver,
  )
  useBeforePaint(() => options.onState?.(state))
  const [replies, setReplies] = useState<Replies>({})
  const [client, setClient] = useState<Client | null>()
  const [isStarted, setStarted] = useState(false)
  const [submit, setSubmit] = useState<() => void>()
  const outline = firstOutline(options, state.draft)

  // A page that shapes the form hears of its mistakes without anyone having to use it.
  const isEager =
    Boolean(isFixed || options.steps || options.fields || options.questions || client?.hasBooked) ||
    outline.step !== 'personal' ||
    state.submission.status === 'saved'
  // After the first render, so that hydration matches: a prerendered page knows nothing of its query.
  useBeforePaint(() => {
    if (isEager) setStarted(true)
  }, [isEager])

  // Only a client that was handed in can have a session already.
  const mayHaveSession = Boolean(options.backend ?? options.supabase)
  const [code, loadAgain] = useDeferredCode(
    async () => {
      const loaded = await options.importDeferredCode()
      // With its texts, so that no step flashes English.
      await loaded.fullTranslations.load(options.lang)
      return loaded
    },
    isStarted || mayHaveSession,
    outline.step,
  )

  const core = {
    ...state,
    ...outline,
    options,
    fixed,
    isFixed,
    isStarted,
    details: mergeDetails(state.draft.edits, options.prefill, client),
    client: mayHaveSession ? client : null,
    setClient,
    replies,
    setReplies,
    dispatch,
    getDraftKey,
    submit,
    setSubmit,
    retryCode: () => {
      loadAgain()
      dispatch({ type: 'retried' })
    },
    prefetch: () => setStarted(true),
  }
  const wizard = code ? code.withOffer({ ...core, code }) : { ...core, code }
  useStepEvent(wizard, options.onStep)
  return wizard
}
