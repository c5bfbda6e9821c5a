import { describe, expect, it } from 'vitest'
import { mergeDetails } from '../form/details'
import { de } from '../locales/de'
import { en } from '../locales/en'
import { ANSWERS, consultation, QUESTIONS } from '../stories/questions'
import { teamTypes } from '../stories/team'
import { findPageMistakes } from './page-mistakes'
import { findIncomplete, planForm } from './plan-form'

const ADA = {
  firstName: 'Ada',
  lastName: 'Lovelace',
  email: 'ada@example.com',
  phone: '202 555 0143',
  businessName: 'Analytical Engines',
  serviceInterest: 'gtm',
}
const CALL = { id: 'phone', kind: 'phone', value: null }
const VIDEO = { id: 'video', kind: 'video', value: null }
const DEFAULT_STEPS = 'personal business service calendar confirm'

function plan({ page = {}, type = {}, form = {}, draft = {}, client = null, m = en, fromReview } = {}) {
  const meetingTypes = consultation({ phoneRequired: true, ...type })
  const input = {
    form: { status: 'ready', meetingTypes, ...form },
    draft: { edits: {}, slots: [], ...draft },
    details: mergeDetails(client ?? ADA),
    fixed: {},
    page,
    client,
    fromReview,
  }
  const planned = planForm(input, m)
  const phone = planned.fields.find(({ name }) => name === 'phone')
  return {
    ...planned,
    order: planned.steps.join(' '),
    phone: !phone ? 'hidden' : phone.optional ? 'optional' : 'required',
    mistakes: findPageMistakes(page, {}, input.form, planned),
  }
}

describe('steps', () => {
  it.each([
    [undefined, {}, DEFAULT_STEPS],
    [undefined, { type: { questions: QUESTIONS } }, 'personal business service questions calendar confirm'],
    [undefined, { form: { services: [] } }, 'personal business calendar confirm'],
    [' Calendar, personal,confirm', {}, 'calendar personal confirm'],
    [['personal', 'questions', 'confirm'], {}, 'personal confirm'],
    [
      '["calendar", "personal", "confirm"]',
      { type: { questions: QUESTIONS.slice(1) } },
      'calendar personal confirm',
    ],
  ])('follow %j without a word', (steps, rest, order) => {
    expect(plan({ page: { steps }, ...rest })).toMatchObject({ order, mistakes: [] })
  })

  const several = { form: { meetingTypes: teamTypes().slice(0, 2) } }
  it.each([
    ['calendar confirm', {}, 'calendar personal confirm', 'steps="calendar personal confirm"'],
    ['confirm personal personal', {}, 'personal confirm', 'steps="personal confirm"'],
    ['time details', {}, DEFAULT_STEPS, 'no step "time", "details"'],
    [
      'calendar personal confirm',
      { type: { questions: QUESTIONS } },
      'calendar personal questions confirm',
      'Add "questions"',
    ],
    ['calendar personal confirm', several, 'service calendar personal confirm', 'Set "meeting-type"'],
    ['calendar service personal confirm', several, 'service calendar personal confirm', 'Set "meeting-type"'],
  ])('mend "%s", with one message', (steps, rest, order, fix) => {
    expect(plan({ page: { steps }, ...rest })).toMatchObject({
      order,
      mistakes: [expect.stringContaining(fix)],
    })
  })

  it('send nothing that they did not ask for', () => {
    const page = { steps: 'calendar personal confirm', fields: { phone: 'hidden' } }
    expect(plan({ page, type: { phoneRequired: false } }).given).toEqual({
      ...ADA,
      phone: '',
      businessName: '',
      serviceInterest: '',
      notes: '',
    })
  })

  it('ask for a place beside the personal details if there is no Service step', () => {
    const planned = plan({ page: { steps: 'calendar personal confirm' }, type: { places: [VIDEO, CALL] } })
    expect(planned).toMatchObject({ order: 'calendar personal confirm', choiceStep: 'personal' })
  })

  it('give the place a step of its own if the details are already on show', () => {
    const planned = plan({ page: { steps: 'personal calendar confirm' }, type: { places: [VIDEO, CALL] } })
    expect(planned).toMatchObject({ order: 'personal service calendar confirm', choiceStep: 'service' })
  })

  it('go on from a draft’s step that has gone', () => {
    expect(plan({ draft: { step: 'questions' } }).step).toBe('calendar')
    expect(plan({ draft: { step: 'questions' }, form: { status: 'loading' } }).step).toBe('questions')
  })
})

it.each([
  [undefined, { phoneRequired: false }, 'optional', []],
  ['required', { phoneRequired: false }, 'required', []],
  ['hidden', { phoneRequired: false }, 'hidden', []],
  ['hidden', { phoneRequired: undefined }, 'hidden', []],
  [undefined, { phoneRequired: false, places: [CALL] }, 'required', []],
  ['hidden', { phoneRequired: false, places: [CALL] }, 'required', ['the host is to call']],
  ['optional', {}, 'required', ['the meeting type requires one']],
  ['off', {}, 'required', ['required, optional or hidden']],
])('a phone set to %s, of a type with %j, is %s', (rule, type, phone, fixes) => {
  expect(plan({ page: { fields: { phone: rule } }, type })).toMatchObject({
    phone,
    mistakes: fixes.map((fix) => expect.stringContaining(fix)),
  })
})

describe('services', () => {
  const form = { services: [{ id: 'gtm', label: 'Sales' }] }

  it('are unknown until the backend has answered', () => {
    for (const status of ['loading', 'failed']) expect(plan({ form: { status } }).services).toBeUndefined()
  })

  it.each([
    [{}, en, 'Sales', undefined],
    [{ messages: de }, de, 'Sales', undefined],
    [{ messages: { serviceGtm: 'Growth' } }, en, 'Growth', 'Growth'],
    [{ services: [{ id: 'gtm', label: 'Selling' }] }, en, 'Selling', 'Selling'],
  ])('take the page’s words over the backend’s: %#', (page, m, label, serviceLabel) => {
    expect(plan({ page, form, m })).toMatchObject({ services: [{ id: 'gtm', label }], serviceLabel })
  })
})

describe('questions', () => {
  it('of the page follow the type’s, in the visitor’s language, without those that can’t be asked', () => {
    const questions = [
      { id: 'size', label: 'Ours' },
      { id: 'budget', label: { en: 'Budget', de: 'Etat' }, options: [{ en: 'Small', de: 'Klein' }, 100] },
      { id: 'when', label: 'When?', kind: 'date' },
      { id: 'where', label: 'Where?', kind: 'choice' },
      null,
    ]
    expect(
      plan({ page: { questions, lang: 'de-CH' }, type: { questions: QUESTIONS.slice(0, 1) } }),
    ).toMatchObject({
      questions: [{ label: 'Team size' }, { label: 'Etat', kind: 'choice', options: ['Klein', '100'] }],
      mistakes: ['item 3', 'item 4', 'item 5'].map((item) => expect.stringContaining(item)),
    })
  })

  it.each([
    [{ id: 'size', value: '' }, 'invalid'],
    [{ id: 'size', value: 'A dozen' }, 'gone'],
    [{ id: 'tools', value: ['A CRM', 'Fax'] }, 'gone'],
    [{ id: 'website', value: 'x'.repeat(501) }, 'too_long'],
  ])('hold up the review: %#', (change, problem) => {
    const answers = ANSWERS.map((answer) => (answer.id === change.id ? { ...answer, ...change } : answer))
    expect(findIncomplete(plan({ type: { questions: QUESTIONS } }), answers)).toEqual({
      step: 'questions',
      errors: { [`answers.${change.id}`]: problem },
    })
  })

  it('survive a draft that the page has spoiled', () => {
    for (const answers of ['text', [null, 7, { id: 'size', value: {} }, { value: true, label: {} }]])
      expect(plan({ form: { status: 'loading' }, draft: { answers } }).answers).toEqual([])
  })
})

describe('a returning client', () => {
  const client = { ...ADA, hasBooked: true }

  it.each([
    [{}, 'calendar confirm'],
    [{ type: { questions: QUESTIONS.slice(1) } }, 'calendar confirm'],
    [{ type: { questions: QUESTIONS } }, 'questions calendar confirm'],
    [{ type: { places: [VIDEO, CALL] } }, 'service calendar confirm'],
    [{ client: { ...client, phone: '' } }, 'personal calendar confirm'],
    [{ client: { ...client, serviceInterest: 'retired' } }, 'service calendar confirm'],
    [{ draft: { step: 'personal' } }, 'personal calendar confirm'],
    [{ draft: { step: 'personal' }, fromReview: true }, 'calendar personal confirm'],
    [{ client: { ...client, hasBooked: false } }, DEFAULT_STEPS],
  ])('is asked only what is missing: %#', (rest, order) => {
    expect(plan({ client, ...rest }).order).toBe(order)
  })
})
