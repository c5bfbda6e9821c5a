import type { ReactElement } from 'react'
import { isTypedStep, stepNumber } from '../form/steps'
import { Pending } from '../steps/pending-step'
import { Progress } from '../steps/progress'
import { CurrentStep, type CurrentStepProps } from './current-step'
import { useStepFocus } from './use-step-focus'

/** The card with the steps, or with the thanks that follow them. */
export function WizardCard({ wizard, m: messages }: CurrentStepProps): ReactElement {
  const { steps, step, submission, code } = wizard
  const m = wizard.code ? wizard.code.stepTexts(wizard, messages) : messages
  const isSaved = submission.status === 'saved'
  const awaitsCode = !code && (isSaved || !isTypedStep(step))
  // A late chunk replaces the heading that has focus, which counts as one more move.
  const card = useStepFocus(wizard.moves && wizard.moves + (awaitsCode ? 0.5 : 0))

  return (
    <div
      ref={card}
      className="smb-card"
      part="card"
      data-step={stepNumber(steps, step)}
      onFocusCapture={wizard.prefetch}
      onPointerEnter={wizard.prefetch}
    >
      {isSaved ? (
        wizard.code ? (
          <wizard.code.Thanks wizard={wizard} m={m} />
        ) : (
          // An empty form, or a link to one, would invite a second request.
          <form className="smb-step" method="dialog" onSubmit={wizard.retryCode}>
            <p className="smb-heading" tabIndex={-1} data-autofocus="">
              {m.requestSaved}
            </p>
            <Pending failed={code === null} fallbackLink={undefined} m={m} />
          </form>
        )
      ) : (
        <>
          <Progress steps={steps} current={step} m={m} />
          {wizard.isFixed && wizard.isStarted && step !== 'confirm' && (
            // It has its height before its text arrives, so that the fields don't move under the visitor.
            <div
              className="smb-fixed"
              aria-busy={wizard.code ? wizard.form.status === 'loading' : code !== null}
            >
              {wizard.code && <wizard.code.Banner wizard={wizard} m={m} />}
            </div>
          )}
          <CurrentStep wizard={wizard} m={m} />
        </>
      )}
    </div>
  )
}
