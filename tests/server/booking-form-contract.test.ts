import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { createMemoryBackend } from '../../packages/booking-wizard/src/backend/memory-backend'
import { createSupabaseBackend } from '../../packages/booking-wizard/src/backend/supabase-backend'
import { ANSWERS, consultation, QUESTIONS } from '../../packages/booking-wizard/src/stories/questions'
import { teamTypes } from '../../packages/booking-wizard/src/stories/team'
import { startBackend } from '../support/backend'
import { saveTeamFirm } from '../support/team-firm'
import { newRequest } from '../support/wizard-request'

describe('with a team', () => {
  let server
  beforeAll(async () => {
    server = await startBackend()
    await saveTeamFirm(server.asService())
  })
  afterAll(() => server.stop())

  it('takes a project that has no booking form for one without types', async () => {
    const client = server.anon()
    const backend = createSupabaseBackend({ rpc: (_, args) => client.rpc('not_yet_migrated', args) })
    expect(await backend.getBookingForm({ language: 'en' })).toEqual({ ok: true, meetingTypes: [] })
  })

  describe.each([
    ['supabase-js', () => createSupabaseBackend(server.anon())],
    ['memory', () => createMemoryBackend({ meetingTypes: teamTypes() })],
  ])('the backend on %s', (_, create) => {
    it.each([
      [{}, 'consultation,workshop', undefined, null],
      [{ meetingType: 'workshop', host: 'ben' }, 'workshop', 'ben', null],
      [{ meetingType: 'typo' }, 'consultation,workshop', undefined, 'unknown'],
      [{ meetingType: 'audit' }, 'consultation,workshop', undefined, 'removed'],
      [{ meetingType: 'check-in' }, 'consultation,workshop', undefined, 'clients_only'],
      [{ host: 'typo' }, 'consultation,workshop', undefined, 'unknown'],
    ])('answers the form for %o', async (fixed, ...expected) => {
      const { meetingTypes, host, problems } = await create().getBookingForm({ ...fixed, language: 'en' })
      expect([meetingTypes.map(({ id }) => id).join(), host, problems.meetingType ?? problems.host]).toEqual(
        expected,
      )
    })

    it('books the host who covers the service, and closes the time only where they are needed', async () => {
      const backend = create()
      const [calls, workshops] = await Promise.all(
        [{}, { meetingType: 'workshop' }].map(backend.listOpenSlots),
      )
      const slot = calls.slots.findLast((time) => workshops.slots.includes(time))
      const request = newRequest({ meetingType: 'consultation', place: 'video', slots: [slot] })
      expect((await backend.saveRequest(request)).receipt.arrangement).toEqual({
        name: 'Intro call',
        durationMinutes: 20,
        hosts: [{ id: 'ben', name: 'Ben Okafor' }],
        place: { id: 'video', kind: 'video', value: null },
      })
      const isOpen = async (query) => (await backend.listOpenSlots(query)).slots.includes(slot)
      expect(await isOpen({ service: 'tech' })).toBe(true)
      for (const query of [{ service: 'gtm' }, { host: 'ben' }, { meetingType: 'workshop' }])
        expect(await isOpen(query)).toBe(false)
      expect(await backend.saveRequest({ ...request, meetingType: 'workshop' })).toMatchObject({
        reason: 'expired',
        notApplied: 'arrangement',
      })
    })

    it('amends the type and the place of a request that waits', async () => {
      const [backend, request] = [create(), newRequest()]
      const { id } = (await backend.saveRequest(request)).receipt
      expect(
        (await backend.saveRequest({ ...request, meetingType: 'workshop', place: 'office' })).receipt,
      ).toMatchObject({
        id,
        arrangement: {
          durationMinutes: 90,
          hosts: [{ id: 'anna' }, { id: 'ben' }],
          place: { kind: 'in_person' },
        },
      })
    })

    it.each(['meetingType', 'host', 'place'])('names a %s that has gone', async (gone) => {
      expect(await create().saveRequest(newRequest({ [gone]: 'gone' }))).toMatchObject({
        reason: 'invalid',
        gone,
      })
    })
  })
})

describe('with questions, and no need of a phone number', () => {
  let server
  const places = [
    { id: 'video', kind: 'video', value: null },
    { id: 'phone', kind: 'phone', value: null },
  ]
  beforeAll(async () => {
    server = await startBackend()
    const meeting_type = { id: 'consultation', questions: QUESTIONS, phone_required: false, places }
    await server.asService().rpc('save_meeting_type', { meeting_type }).throwOnError()
  })
  afterAll(() => server.stop())

  it('stores the page’s label for a service, and counts steps', async () => {
    const backend = createSupabaseBackend(server.anon())
    const { receipt } = await backend.saveRequest(
      newRequest({ answers: ANSWERS, serviceInterest: 'tax', serviceLabel: 'Tax returns' }),
    )
    const [row] = await server.query('select service_label from public.customers where id = $1', [receipt.id])
    expect(JSON.stringify(row.service_label)).toContain('Tax returns')
    const count = { steps: ['started'], source: { url: 'https://partner.example/', utm: {} } }
    expect(await backend.countSteps(count)).toEqual({ ok: true, data: { counted: true } })
  })

  describe.each([
    ['supabase-js', () => createSupabaseBackend(server.anon())],
    [
      'memory',
      () =>
        createMemoryBackend({
          meetingTypes: consultation({ questions: QUESTIONS, phoneRequired: false, places }),
        }),
    ],
  ])('the backend on %s', (_, create) => {
    it('describes them', async () => {
      expect((await create().getBookingForm({ language: 'en' })).meetingTypes).toMatchObject([
        { questions: QUESTIONS, phoneRequired: false },
      ])
    })

    it('stores the type’s answers before the page’s, without the details that weren’t asked for', async () => {
      const own = ['zeta', 'alpha'].map((id) => ({ id, label: `${id}?`, kind: 'text', value: '<b>' }))
      const request = newRequest({
        answers: [...own, ...ANSWERS],
        phone: '',
        businessName: '',
        serviceInterest: '',
      })
      expect((await create().saveRequest(request)).receipt.answers).toEqual([...ANSWERS, ...own])
    })

    it.each([
      ['answers.size', {}],
      ['answers.size', { answers: [{ ...ANSWERS[0], value: 'A dozen' }] }],
      ['answers.website', { answers: [ANSWERS[0], { ...ANSWERS[2], value: 'x'.repeat(501) }] }],
      ['phone', { answers: ANSWERS, phone: '', place: 'phone' }],
      ['lastName', { answers: ANSWERS, lastName: ' ' }],
    ])('names %s when it refuses it', async (field, changes) => {
      expect(await create().saveRequest(newRequest(changes))).toMatchObject({ reason: 'invalid', field })
    })
  })
})
