import { Icon } from '@smb-consult/kit/ui/icon'
import type { ReactElement } from 'react'
import type { FormPlan } from '../model/plan-form'

type Plan = Pick<FormPlan, 'selection' | 'step' | 'steps'>

/** More would outgrow the room that a snippet reserves, and move the host's text. */
const LONGEST_UNFOLDED = 160

/** The one type's description, on the step that shows it. Among several, the chooser describes each. */
export function typeDescription({ selection, step, steps }: Plan): string | null | undefined {
  const describedOn = (['service', 'calendar', 'personal'] as const).find((name) => steps.includes(name))
  return step === describedOn && selection.types.length === 1 ? selection.type?.description : undefined
}

/** On the first step the description arrives late. In the banner it would push down what is already on show. */
export function LateDescription({ plan }: { plan: Plan }): ReactElement | null {
  const description = plan.step === plan.steps[0] && typeDescription(plan)
  if (!description) return null
  return description.length > LONGEST_UNFOLDED ? (
    <details className="smb-hint smb-meeting-description">
      <summary>
        <span>{description}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
    </details>
  ) : (
    <p className="smb-hint smb-meeting-description">{description}</p>
  )
}
