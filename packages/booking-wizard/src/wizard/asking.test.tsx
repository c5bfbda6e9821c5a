import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { ADA, now, press, showWizard, user } from '../../../../tests/support/wizard-in-dom'
import { createMemoryBackend } from '../backend/memory-backend'
import { de } from '../locales/de'
import { en as m } from '../locales/en'
import { writeDraft } from '../model/draft-storage'
import { ANSWERS, consultation, QUESTIONS } from '../stories/questions'
import { teamTypes } from '../stories/team'

const shows = (text) => screen.findByText(text)
const choose = async (label) => user.click(await screen.findByLabelText(label, { exact: false }))
const part = (name) => document.querySelector(`[part~=${name}]`)

async function showStep(step, props, draft = {}) {
  writeDraft('asking', { step, edits: ADA, slots: [], ...draft })
  return showWizard({ draftKey: 'asking', ...props })
}

it('asks the five kinds of question, and keeps the answers through a reload to the thanks', async () => {
  const backend = createMemoryBackend({ now, meetingTypes: consultation({ questions: QUESTIONS }) })
  const props = { backend, steps: 'personal questions confirm', draftKey: 'asking' }
  await showStep('questions', props)
  await shows('Team size')
  await press('Next')
  await shows(m.answerError)
  expect(screen.getByLabelText('1 to 10')).toHaveFocus()

  for (const label of ['11 to 50', 'Email, mostly', 'A CRM', 'You may record']) await choose(label)
  for (const { label, value } of ANSWERS.slice(2, 4))
    fireEvent.input(screen.getByLabelText(label, { exact: false }), { target: { value: ` ${value} ` } })
  cleanup()
  showWizard(props)
  expect(await screen.findByLabelText('A CRM')).toBeChecked()
  await press('Next')
  expect(part('review')).toHaveTextContent(/Team size11 to 50.*A CRM Email, mostly.*record the callYes/)
  await press('Submit')
  await shows(m.thankYou)
  expect(part('times')).toHaveTextContent('Quotes out in a day.')
  expect(backend.requests).toMatchObject([{ answers: ANSWERS, businessName: '', slots: [] }])
})

it.each([
  [
    'a new required question',
    (type) => type.questions.push({ ...QUESTIONS[4], id: 'nda', label: 'NDA', required: true }),
    m.tickError,
    'NDA',
  ],
  ['a renamed option', (type) => (type.questions[0].options[1] = '11 to 49'), m.optionGone, '11 to 49'],
])('asks about %s at Submit, with all else kept', async (_, edit, message, label) => {
  const meetingTypes = consultation({ questions: QUESTIONS })
  const backend = createMemoryBackend({ now, meetingTypes })
  await showStep('confirm', { backend }, { answers: ANSWERS })
  await shows(m.serviceGtm)
  edit(meetingTypes[0])
  await press('Submit')
  await shows(message)
  await choose(label)
  await press('Next')
  await press('Submit')
  await shows(m.thankYou)
  expect(backend.requests).toMatchObject([{ ...ADA, answers: expect.arrayContaining(ANSWERS.slice(1)) }])
})

it('keeps a time that was chosen before the service, if its host is free then', async () => {
  const backend = createMemoryBackend({ now, meetingTypes: teamTypes().slice(0, 1) })
  showWizard({ backend, prefill: ADA, steps: 'calendar service personal confirm' })
  await press('4:00 PM')
  await press('Next')
  await choose(m.serviceTech)
  for (const name of ['Next', 'Next', 'Submit']) await press(name)
  await shows(m.thankYou)
  expect(part('times')).toHaveTextContent(/Anna Berg.*January 12.*4:00/)
})

it('reports a page’s mistake once, before anyone uses the form', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  showWizard({ fields: { phone: 'hidden' } })
  await screen.findByLabelText(m.phone)
  await waitFor(() => expect(error).toHaveBeenCalled())
  await press('Next')
  await shows(m.phoneError)
  expect(error.mock.calls).toEqual([[expect.stringContaining('take "phone" out of "fields"')]])
  error.mockRestore()
})

it('counts each step once for a draft, from first use, and never holds up a booking', async () => {
  const memory = createMemoryBackend({ now, countSteps: true })
  const countSteps = (count) => memory.countSteps(count).then(() => Promise.reject(new Error('Down')))
  const source = { url: 'https://partner.example/offer?token=1#a', utm: { source: 'news', term: 'ada' } }
  const props = {
    backend: { ...memory, countSteps },
    prefill: ADA,
    steps: 'service personal confirm',
    source,
  }
  showWizard(props)
  await shows(m.serviceGtm)
  expect(memory.stepCounts).toEqual([])
  await press('Next')
  await press('Back')
  cleanup()
  showWizard(props)
  await shows(m.serviceGtm)
  for (const name of ['Next', 'Next', 'Submit']) await press(name)
  await shows(m.thankYou)
  const from = { url: 'https://partner.example/offer', utm: { source: 'news' } }
  expect(memory.stepCounts).toEqual([
    { steps: ['started', 'service', 'personal'], source: from },
    { steps: ['confirm'], source: from },
  ])
})

it('counts nothing for a firm that has turned it off', async () => {
  const { backend } = await showStep('service')
  await choose(m.serviceTech)
  expect(backend.stepCounts).toEqual([])
})

it.each([
  [500, { code: '53100', message: 'Disk full' }, de.serverFault],
  [429, { code: 'PT429', hint: 'rate_limited', message: 'Too many' }, de.tooManyRequests],
  [
    400,
    { code: 'PT400', hint: 'invalid', details: 'email', message: 'Bad email' },
    de.fieldRefused(de.email),
  ],
])('words a %i in German', async (status, error, words) => {
  const rpc = async () => ({ data: null, error, status })
  const auth = { getSession: async () => ({ data: { session: null }, error: null }) }
  await showStep('confirm', { backend: null, supabase: { rpc, auth }, lang: 'de' })
  await press(de.submit)
  await shows(de.saveFailed(words))
})

it('numbers places that would read alike', async () => {
  const places = ['zoom', 'meet'].map((id) => ({ id, kind: 'video', value: null }))
  await showStep('service', {
    backend: createMemoryBackend({ now, services: [], meetingTypes: consultation({ places }) }),
  })
  await shows(m.meetingHeading)
  expect(part('places')).toHaveTextContent('Video call 1Video call 2')
})
