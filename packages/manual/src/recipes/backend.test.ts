import { afterEach, expect, it, vi } from 'vitest'
import { backend } from './backend'

const answer = (reply) => vi.stubGlobal('fetch', reply)
afterEach(() => vi.unstubAllGlobals())

it('passes on the open times and the stored id', async () => {
  const times = { now: '2027-01-11T13:00:00Z', slots: ['2027-01-15T21:00:00Z'], durationMinutes: 30 }
  answer(async (path) => Response.json(path === '/api/slots' ? times : { id: 'r1' }))
  expect(await backend.listOpenSlots()).toEqual({ ok: true, ...times })
  expect(await backend.saveRequest({})).toMatchObject({ ok: true, receipt: { id: 'r1' } })
})

it.each([
  [409, 'slot_unavailable'],
  [400, 'failed'],
  [500, 'unreachable'],
  [504, 'unreachable'],
])('reads %i as %s', async (status, reason) => {
  answer(async () => new Response(null, { status }))
  expect(await backend.saveRequest({})).toMatchObject({ ok: false, reason })
})

it('doesn’t call a lost answer a failure', async () => {
  answer(() => Promise.reject(new TypeError('Failed to fetch')))
  expect(await backend.saveRequest({})).toMatchObject({ ok: false, reason: 'unreachable' })
})
