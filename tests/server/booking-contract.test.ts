import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { createMemoryBackend } from '../../packages/booking-wizard/src/backend/memory-backend'
import { createRestClient } from '../../packages/booking-wizard/src/backend/rest-client'
import { createSupabaseBackend } from '../../packages/booking-wizard/src/backend/supabase-backend'
import { randomSecret } from '../../packages/kit/src/forms/random-secret'
import { startBackend } from '../support/backend'
import { uniqueEmail } from '../support/clients'
import { newRequest } from '../support/wizard-request'

const signUpFor = (request, overrides = {}) => ({
  ...request,
  password: 'Generated2Password',
  isRetry: false,
  ...overrides,
})

describe.each([false, true])('with confirmEmails %s', (confirmEmails) => {
  let server
  beforeAll(async () => {
    server = await startBackend({ confirmEmails })
    await server.exec("update public.settings set mode = 'instant'")
  })
  afterAll(() => server.stop())

  describe.each([
    ['supabase-js', () => createSupabaseBackend(server.anon())],
    [
      'plain fetch',
      () =>
        createSupabaseBackend(createRestClient({ supabaseUrl: `${server.url}/`, supabaseKey: server.key })),
    ],
    ['memory', (registered = []) => createMemoryBackend({ mode: 'instant', confirmEmails, registered })],
  ])('the backend on %s', (_, create) => {
    it('lists future slots in order, spelled as JavaScript spells them', async () => {
      const { ok, now, slots, durationMinutes } = await create().listOpenSlots()
      expect({ ok, durationMinutes }).toEqual({ ok: true, durationMinutes: 60 })
      expect(slots.length).toBeGreaterThan(200)
      expect(slots).toEqual(slots.map((slot) => new Date(slot).toISOString()).sort())
      expect(slots[0] > now).toBe(true)
    })

    it('offers the default type, with no host or place to name', async () => {
      expect(await create().getBookingForm({ language: 'en' })).toMatchObject({
        meetingTypes: [{ id: 'consultation', name: 'Consultation', mode: 'instant', hosts: [], places: [] }],
      })
    })

    it('gives a repeat the same receipt, and a leaked secret nothing', async () => {
      const [backend, request] = [create(), newRequest()]
      const first = await backend.saveRequest(request)
      expect(first).toMatchObject({
        ok: true,
        receipt: { status: 'new', meetingAt: null, needsNewTime: false },
      })
      expect(await backend.saveRequest(request)).toEqual(first)
      expect(await backend.saveRequest({ ...request, editKey: randomSecret() })).toMatchObject({
        ok: false,
        reason: 'expired',
      })
    })

    it('refuses a bad field and a past slot', async () => {
      expect(await create().saveRequest(newRequest({ phone: 'abcdefg' }))).toMatchObject({
        reason: 'invalid',
      })
      expect(await create().saveRequest(newRequest({ slots: ['2020-01-06T14:00:00.000Z'] }))).toMatchObject({
        reason: 'slot_unavailable',
      })
    })

    it('keeps the request that loses a slot, and amends it', async () => {
      const backend = create()
      const [contested, other] = (await backend.listOpenSlots()).slots.slice(-2)
      expect((await backend.saveRequest(newRequest({ slots: [contested] }))).receipt).toMatchObject({
        status: 'confirmed',
        meetingAt: contested,
      })
      expect((await backend.listOpenSlots()).slots).not.toContain(contested)

      const loser = newRequest({ slots: [contested] })
      const { receipt } = await backend.saveRequest(loser)
      expect(receipt).toMatchObject({ meetingAt: null, needsNewTime: true })
      expect((await backend.saveRequest({ ...loser, slots: [other] })).receipt).toMatchObject({
        id: receipt.id,
        meetingAt: other,
        needsNewTime: false,
      })
    })

    it('corrects a confirmed request’s details, but says that it cannot take a new address', async () => {
      const backend = create()
      const request = newRequest({ slots: (await backend.listOpenSlots()).slots.slice(-1) })
      const confirmed = await backend.saveRequest(request)
      expect(await backend.saveRequest({ ...request, phone: '202 555 0199' })).toEqual({
        ok: true,
        receipt: { ...confirmed.receipt, meeting: { ...confirmed.receipt.meeting, sequence: 1 } },
      })
      expect(await backend.saveRequest({ ...request, email: uniqueEmail() })).toMatchObject({
        reason: 'expired',
        notApplied: 'email',
      })
      const rows =
        backend.requests ??
        (await server.query('select email, phone from public.customers where id = $1', [
          confirmed.receipt.id,
        ]))
      expect(rows).toMatchObject([{ email: request.email, phone: '202 555 0199' }])
    })

    it('moves a meeting to a corrected time, or says that it stays', async () => {
      const backend = create()
      const [three, five, taken] = (await backend.listOpenSlots()).slots.slice(-3)
      const request = newRequest({ slots: [three] })
      await backend.saveRequest(request)
      await backend.saveRequest(newRequest({ slots: [taken] }))
      const moved = {
        meetingAt: five,
        slots: [five],
        email: request.email,
        mailed: true,
        meeting: { sequence: 1 },
      }
      for (const [slot, timeKept] of [
        [five, false],
        [five, false],
        [taken, true],
        [taken, true],
      ])
        expect((await backend.saveRequest({ ...request, slots: [slot] })).receipt).toMatchObject({
          ...moved,
          timeKept,
        })
    })

    it('tells a repeat that the request was cancelled, and takes no change to it', async () => {
      const [backend, request] = [create(), newRequest()]
      const { id } = (await backend.saveRequest(request)).receipt
      if (backend.requests) backend.requests[0].receipt.status = 'cancelled'
      else await server.query("update public.customers set status = 'cancelled' where id = $1", [id])
      expect((await backend.saveRequest(request)).receipt).toMatchObject({ id, status: 'cancelled' })
      expect(await backend.saveRequest({ ...request, notes: 'More' })).toMatchObject({
        reason: 'expired',
        notApplied: 'closed',
      })
    })

    it('stores a request and an account whose texts hold a NUL or half a surrogate pair', async () => {
      const source = { url: 'https://partner.example/\0', utm: { source: 'a\0ds\ud83d' } }
      const [backend, request] = [create(), newRequest({ firstName: 'A\0da\ud83d', source })]
      expect(await backend.saveRequest(request)).toMatchObject({ ok: true })
      expect(await backend.accounts.signUp(signUpFor(request))).toMatchObject({ outcome: 'created' })
    })

    it('makes an account, and claims only with a session', async () => {
      const [backend, request] = [create(), newRequest()]
      await backend.saveRequest(request)
      expect(await backend.accounts.signUp(signUpFor(request))).toMatchObject({
        ok: true,
        outcome: 'created',
      })
      const { firstName, lastName, email, phone } = request
      expect(await backend.accounts.currentAccount()).toEqual({
        ok: true,
        account: confirmEmails ? null : { firstName, lastName, email, phone },
      })
      expect(await backend.accounts.claimRequest(request.secret)).toMatchObject(
        confirmEmails ? { reason: 'forbidden' } : { claimed: true },
      )
      if (confirmEmails) return
      const { businessName, serviceInterest, notes } = request
      expect(await backend.accounts.latestDetails()).toEqual({
        ok: true,
        details: { firstName, lastName, email, phone, businessName, serviceInterest, notes },
      })
    })

    it('knows its own account when a sign-up is repeated', async () => {
      const [{ accounts }, request] = [create(), newRequest()]
      await accounts.signUp(signUpFor(request))
      await server.query(
        "update auth.users set confirmation_sent_at = now() - interval '1 hour' where email = $1",
        [request.email],
      )
      expect(await accounts.signUp(signUpFor(request, { isRetry: true }))).toMatchObject({
        outcome: 'created',
      })
    })

    it.each(['confirmed', 'unconfirmed'])('leaves someone else’s %s account alone', async (state) => {
      const request = newRequest()
      await server.anon().auth.signUp({ email: request.email, password: 'a stranger’s password' })
      const { accounts } = create([request.email])
      for (const isRetry of [false, true]) {
        await server.query(
          `update auth.users set confirmation_sent_at = now() - interval '1 hour', email_confirmed_at = ${state === 'confirmed' ? 'now()' : 'null'} where email = $1`,
          [request.email],
        )
        expect(await accounts.signUp(signUpFor(request, { isRetry }))).toEqual({
          ok: true,
          outcome: 'existing',
        })
        expect(await accounts.currentAccount()).toEqual({ ok: true, account: null })
      }
    })
  })
})
