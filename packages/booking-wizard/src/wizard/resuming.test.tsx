import { act, screen } from '@testing-library/react'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { ADA, now, press, showReview, showWizard } from '../../../../tests/support/wizard-in-dom'
import { createMemoryBackend } from '../backend/memory-backend'
import { createSupabaseAccounts } from '../backend/supabase-accounts'

const UNANSWERED = /couldn’t confirm that your request arrived/
const heading = (name) => screen.findByRole('heading', { name })

let backend
beforeEach(() => {
  backend = createMemoryBackend({ now, mode: 'instant' })
})

/** Changes what the next save answers, once it has been stored. */
function answerOnce(change) {
  const { saveRequest } = backend
  vi.spyOn(backend, 'saveRequest').mockImplementationOnce((request) => saveRequest(request).then(change))
}

async function loseReply() {
  answerOnce(() => ({ ok: false, reason: 'unreachable', message: '' }))
  const shown = await showReview({ backend })
  await press('Submit')
  await screen.findByText(UNANSWERED)
  return shown
}

describe('after a lost reply', () => {
  async function reopenInNewTab() {
    const { unmount } = await loseReply()
    unmount()
    sessionStorage.clear()
    showWizard({ backend })
    await screen.findByText(UNANSWERED)
  }

  it('resumes in a new tab, and leaves nothing behind once answered', async () => {
    await reopenInNewTab()
    expect(screen.getByText(ADA.email)).toBeInTheDocument()
    await press('Submit')
    await screen.findByText(/invitation is on its way/)
    expect(backend.requests).toHaveLength(1)
    expect(localStorage).toHaveLength(0)
  })

  it('lets someone else start afresh', async () => {
    await reopenInNewTab()
    await press('Not yours? Start again')
    expect(screen.getByLabelText('First name')).toHaveValue('')
    expect(localStorage).toHaveLength(0)
  })

  it('still resumes when the second try is refused', async () => {
    await loseReply()
    backend.saveRequest.mockResolvedValueOnce({ ok: false, reason: 'rate_limited', message: 'Too many' })
    await press('Submit')
    await screen.findByText(/Too many/)
    expect(localStorage).toHaveLength(1)
  })

  it.each([
    ['cancelled', /has since been cancelled/],
    ['declined', /had to decline it/],
  ])('says that the request was %s meanwhile, and offers a new one', async (status, text) => {
    await loseReply()
    Object.assign(backend.requests[0].receipt, { status, meetingAt: null })
    await press('Submit')
    await screen.findByText(text)
    await press('Submit as a new request')
    await heading('Thank You!')
    expect(backend.requests.map(({ receipt }) => receipt.status)).toEqual([status, 'confirmed'])
  })
})

it.each(['before', 'after'])(
  'thanks a visitor who left while sending, and is back %s the reply',
  async (when) => {
    let answer
    answerOnce((reply) => new Promise((resolve) => (answer = () => resolve(reply))))
    const onBooked = vi.fn()
    const { unmount } = await showReview({ backend, onBooked })
    await press('Submit')
    await vi.waitFor(() => expect(answer).toBeDefined())
    unmount()

    if (when === 'before') showWizard({ backend })
    await act(async () => answer())
    await vi.waitFor(() => expect(onBooked).toHaveBeenCalledTimes(1))
    if (when === 'after') showWizard({ backend })
    await heading('Thank You!')
    expect(screen.getByText(/January 15, 2027/)).toBeInTheDocument()
  },
)

it('promises no mail that is not going, and offers the calendar file', async () => {
  answerOnce(({ receipt }) => ({ ok: true, receipt: { ...receipt, mailed: false } }))
  await showReview({ backend })
  await press('Submit')
  await screen.findByRole('button', { name: 'Add to calendar (.ics)' })
  expect(screen.queryByText(/on its way|Check your email/)).toBeNull()
})

it('never gives “{}” as the reason that an account failed', async () => {
  const auth = {
    getSession: async () => ({ data: { session: null }, error: null }),
    signUp: async () => ({ data: {}, error: { message: '{}', status: 500 } }),
    signInWithPassword: async () => ({ data: {}, error: { message: 'Invalid login', status: 400 } }),
  }
  await showReview({ backend: { ...backend, accounts: createSupabaseAccounts({ auth }) } })
  await press('Submit')
  expect(
    await screen.findByText('Failed to create your account. Please try again later.'),
  ).toBeInTheDocument()
})

it('returns to the review after Edit', async () => {
  await showReview({ backend })
  await press('Edit Name')
  await heading('Personal Information')
  await press('Next')
  expect(await heading('Review Your Information')).toBeInTheDocument()
})

it('goes to the step that the page asks for only as far as the answers allow', async () => {
  showWizard({ prefill: { ...ADA, businessName: '' }, step: 'confirm' })
  expect(await heading('Business Information')).toBeInTheDocument()
})
