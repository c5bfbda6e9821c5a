import { afterEach, expect, it, vi } from 'vitest'
import { callFunction } from './call-function'

const answering =
  (status, error, data = null) =>
  async () => ({ status, error, data })

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

it.each([
  ['a dead network', 0, { message: 'Failed to fetch' }, 'unreachable'],
  ['a gateway that got no answer', 504, { message: 'HTTP 504' }, 'unreachable'],
  ['a captive portal', 200, null, 'unreachable'],
  ['a captive portal, as supabase-js reports it', 200, { message: '<html>' }, 'unreachable'],
  ['a refusal', 409, { message: 'Taken', code: 'PT409', hint: 'slot_unavailable' }, 'slot_unavailable'],
  ['an ended session', 403, { message: 'Sign in', code: '42501', hint: 'signed_out' }, 'signed_out'],
  ['a missing grant', 401, { message: 'permission denied', code: '42501' }, 'forbidden'],
  ['a missing function', 404, { message: 'Not found', code: 'PGRST202', hint: 'Perhaps…' }, 'failed'],
  ['a fault in the database', 500, { message: 'Disk full', code: '53100' }, 'failed'],
  ['a fault in a proxy, which may follow the commit', 500, { message: 'HTTP 500' }, 'unreachable'],
])('takes %s (%i, %j) for %s', async (_, status, error, reason) => {
  expect(await callFunction(answering(status, error), 'is_staff', {})).toMatchObject({ ok: false, reason })
})

it('passes on a reply of false', async () => {
  expect(await callFunction(answering(200, null, false), 'is_staff', {})).toEqual({ ok: true, data: false })
})

it('drops what PostgreSQL cannot store from every text, however deep', async () => {
  const rpc = vi.fn(answering(200, null, {}))
  await callFunction(rpc, 'update_settings', {
    changes: { notify_emails: ['a\0b\ud83d😀'], daily_cap: null },
  })
  expect(rpc).toHaveBeenCalledWith('update_settings', {
    changes: { notify_emails: ['ab😀'], daily_cap: null },
  })
})

it('does not take someone else’s JSON for the reply', async () => {
  const result = await callFunction(
    answering(200, null, {}),
    'list_open_slots',
    {},
    (data) => 'slots' in data,
  )
  expect(result).toMatchObject({ ok: false, reason: 'unreachable' })
})

it('gives up on a call that hangs, and outlives one that throws', async () => {
  vi.useFakeTimers()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const hanging = callFunction(() => new Promise(() => {}), 'is_staff', {})
  await vi.runAllTimersAsync()
  const throwing = callFunction(() => Promise.reject(new Error('No config')), 'is_staff', {})
  expect([(await hanging).reason, (await throwing).reason]).toEqual(['unreachable', 'unreachable'])
})
