import { Button } from '@smb-consult/kit/ui/button'
import { EMAIL_INPUT, Field } from '@smb-consult/kit/ui/field'
import { Notice } from '@smb-consult/kit/ui/notice'
import type { ComponentProps, ReactElement } from 'react'
import { Link } from 'react-router'
import { SlowStart } from '../../../components/errors/slow-start'
import { FirmEmail } from '../../../components/firm-email'
import { useHydrated } from '../../../components/use-hydrated'
import { form } from '../../../content/contact'
import type { FieldName } from './contact-values'
import { useContactForm, type Submission } from './use-contact-form'

/** Disabling the button drops the keyboard's place, so the news takes it up. */
const takeFocus = (element: HTMLElement | null): void => element?.focus()

function OutcomeNotice({ submission }: { submission: Submission }): ReactElement | null {
  const { status } = submission
  if (status === 'editing' || status === 'sending' || status === 'resumed') return null
  return (
    <div className="contact-outcome" tabIndex={-1} ref={takeFocus}>
      {'reason' in submission ? (
        <Notice tone="error" title={form.failed.title}>
          <p>{submission.reason}</p>
          <p>
            {form.failed.advice} <FirmEmail />.
          </p>
          {status === 'unanswered' && <p>{form.correctionReplaces}</p>}
        </Notice>
      ) : (
        <Notice tone="success" title={form.sent.title}>
          {status === 'corrected' && <p>{form.sent.corrected}</p>}
          <p>{form.sent.text}</p>
        </Notice>
      )}
    </div>
  )
}

export function ContactForm(): ReactElement {
  const { submission, errors, lacksServices, formProps } = useContactForm()
  const hydrated = useHydrated()
  const sending = submission.status === 'sending'

  const input = (name: FieldName, props: ComponentProps<'input'>): ReactElement => (
    <Field label={form.labels[name]} error={errors[name]}>
      {(control) => <input {...control} {...props} name={name} required readOnly={sending} />}
    </Field>
  )

  return (
    <form className="panel contact-form" aria-labelledby="contact-form-title" {...formProps}>
      <h2 id="contact-form-title" className="subtitle">
        {form.title}
      </h2>
      <p className="without-script">
        {form.needsScript} <FirmEmail />.
      </p>
      {submission.status === 'resumed' && (
        <div className="contact-outcome">
          <Notice tone="warning" title={form.resumed.title}>
            <p>{form.resumed.text}</p>
            <p>{form.correctionReplaces}</p>
          </Notice>
        </div>
      )}
      {input('name', { autoComplete: 'name' })}
      {input('email', { ...EMAIL_INPUT, autoComplete: 'email' })}
      {input('company', { autoComplete: 'organization' })}
      <Field
        label={
          <>
            {form.labels.serviceInterest} <span className="muted">{form.optional}</span>
          </>
        }
      >
        {(control) => (
          <select {...control} name="serviceInterest">
            <option value="">{form.chooseService}</option>
            {lacksServices && <option disabled>{form.noServices}</option>}
          </select>
        )}
      </Field>
      <Field label={form.labels.message} error={errors.message}>
        {(control) => (
          <textarea
            {...control}
            name="message"
            rows={6}
            placeholder={form.messagePlaceholder}
            required
            readOnly={sending}
          />
        )}
      </Field>
      <OutcomeNotice submission={submission} />
      <SlowStart />
      <div className="contact-send">
        {/* Before hydration, the browser would put the message in the address and reload. */}
        <Button type="submit" data-size="large" busy={sending} disabled={!hydrated}>
          {sending ? form.sending : form.send}
        </Button>
        <p className="muted">
          {form.privacy.text} <Link to={form.privacy.link.path}>{form.privacy.link.title}</Link>
        </p>
      </div>
    </form>
  )
}
