import { readFile, writeFile } from 'node:fs/promises'
import { request } from 'node:http'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { beforeAll, describe, expect, it } from 'vitest'
import { keepGrants } from '../../packages/backend/src/api/open-backend'
import { readProjectConfig } from '../../packages/backend/src/api/project-config'
import { PROJECT_CONFIG_FILE } from '../../packages/backend/src/paths'
import { DRIVERS, startBackend } from '../support/backend'
import { bookingArguments } from '../support/booking-arguments'
import { uniqueEmail } from '../support/clients'
import { temporaryFolder } from '../support/temporary-folder'

/** Runs `action` again and again while `work` is under way, and returns its results. */
async function repeatUntil(work, action) {
  let isDone = false
  void Promise.allSettled([work]).then(() => (isDone = true))
  const results = []
  while (!isDone) results.push(await action().finally(setImmediate))
  return results
}

// Each test holds the local server to something that Supabase does, and that Lite alone doesn't.
describe.each(DRIVERS)('the API on %s', (driver) => {
  let backend
  beforeAll(async () => {
    backend = await startBackend({ driver, confirmEmails: true })
    await backend.exec(`
      create table public.samples (moment timestamptz, moments timestamptz[], amount numeric, amounts numeric[]);
      insert into public.samples values
        ('2027-01-01 02:00:00.25+01', '{"2027-01-01 01:00+00", null}', 1.50, '{2.50, 3}');
      create function public.request_headers() returns json language sql as
        $$ select current_setting('request.headers')::json $$;
      create function public.json_kinds(a json, b jsonb) returns text language sql as
        $$ select json_typeof(a) || ' ' || jsonb_typeof(b) $$;
      grant select on public.samples to anon;`)
    await backend.reloadSchema()
    return backend.stop
  })

  it("keeps the migrations' revokes after its first request", async () => {
    expect((await backend.anon().from('customers').select()).error?.code).toBe('42501')
    const granted = await backend.query(
      `select table_name from information_schema.role_table_grants where grantee = 'anon'`,
    )
    expect(granted).toEqual([{ table_name: 'samples' }])
  })

  it('stores every sign-up it acknowledges, while other calls fail around it', async () => {
    const emails = Array.from({ length: 15 }, () => uniqueEmail())
    const signUps = Promise.all(
      emails.map((email) => backend.anon().auth.signUp({ email, password: 'a long password' })),
    )
    const failing = () => backend.serviceRpc('add_staff', { email: 'none' }).catch(({ message }) => message)
    for (const failure of await repeatUntil(signUps, failing)) expect(failure).toContain('PT400')

    expect((await signUps).map(({ error }) => error)).toEqual(emails.map(() => null))
    expect(await backend.query('select id from auth.users where email = any($1)', [emails])).toHaveLength(15)
  })

  it("never lends one caller another's role", async () => {
    await backend.anon().rpc('submit_request', bookingArguments())
    const owner = await backend.asOwner()
    const round = async () => {
      const [staff, visitor] = await Promise.all(
        [owner, backend.anon()].map((client) => client.from('customers').select('id')),
      )
      return [staff.data?.length, visitor.error?.code]
    }
    const rounds = await Promise.all(Array.from({ length: 20 }, round))
    expect(rounds).toEqual(rounds.map(() => [1, '42501']))
  })

  it("keeps the server's own SQL out of a request's transaction", async () => {
    // A sign-up writes its mail while its transaction is open, and has an id by then.
    const transactions = await repeatUntil(backend.signUp(), () =>
      backend.query('select txid_current_if_assigned() as id'),
    )
    expect(new Set(transactions.map(([{ id }]) => id))).toEqual(new Set([null]))
  })

  it('serves others while one caller stalls halfway through a body', async () => {
    const stalled = request(`${backend.url}/rest/v1/rpc/list_open_slots`, {
      method: 'POST',
      headers: {
        apikey: backend.key,
        'content-type': 'application/json',
        'content-length': 2,
        expect: '100-continue',
      },
    })
    const answered = new Promise((resolve) => stalled.on('response', resolve))
    await new Promise((resolve) => stalled.on('continue', resolve))
    stalled.write('{')
    expect((await backend.anon().rpc('list_open_slots')).error).toBeNull()
    stalled.end('}')
    expect(await answered).toMatchObject({ statusCode: 200 })
  })

  it.each([
    '/_system/config',
    '/_system/introspect',
    '/_system/ping',
    '/storage/v1/bucket',
    '/rest/v1/..%2f..%2f_system/ping',
  ])('does not serve %s', async (path) => {
    expect((await fetch(backend.url + path, { headers: { apikey: backend.key } })).status).toBe(404)
  })

  it.each(['/rest/v1/customers', '/rest/v1/rpc/deployment_status', '/auth/v1/settings'])(
    'refuses %s without a key, even from loopback',
    async (path) => expect((await fetch(backend.url + path)).status).toBe(401),
  )

  it.each(['/auth/v1/signup', '/rest/v1/rpc/submit_request'])('lets other origins call %s', async (path) => {
    const origin = 'https://partner.example'
    const preflight = await fetch(backend.url + path, {
      method: 'OPTIONS',
      headers: {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'apikey',
      },
    })
    expect(preflight.status).toBe(204)
    expect(preflight.headers.get('access-control-allow-origin')).toBe('*')
    expect(preflight.headers.get('access-control-allow-headers')).toBe('apikey')

    const refusal = await fetch(backend.url + path, {
      method: 'POST',
      headers: { origin, apikey: backend.key },
    })
    expect(refusal.ok).toBe(false)
    expect(refusal.headers.get('access-control-allow-origin')).toBe('*')
  })

  it('writes times as ISO 8601 and numerics as numbers, in arrays too', async () => {
    expect((await backend.anon().from('samples').select().single()).data).toEqual({
      moment: '2027-01-01T01:00:00.25+00:00',
      moments: ['2027-01-01T01:00:00+00:00', null],
      amount: 1.5,
      amounts: [2.5, 3],
    })
  })

  it('hands a JSON argument over as JSON, not as a string that holds it', async () => {
    const { data } = await backend
      .anon()
      .rpc('json_kinds', { a: { x: 1 }, b: { y: [2] } })
      .throwOnError()
    expect(data).toBe('object object')
  })

  it('passes on arrays, JSON and text in any script unchanged', async () => {
    const { slots } = (await backend.anon().rpc('list_open_slots')).data
    const booking = bookingArguments({ last_name: `李 "O'Neil", {x}\\`, appointment_slots: slots.slice(-2) })
    await backend.anon().rpc('submit_request', booking)
    const { data } = await backend.asService().from('customers').select().eq('email', booking.email).single()
    expect(data.last_name).toBe(booking.last_name)
    expect(data.appointment_slots.map(Date.parse)).toEqual(booking.appointment_slots.map(Date.parse))

    await backend.serviceRpc('update_settings', { changes: { firm_name: 'Ünal & Co' } })
    expect(await backend.query('select firm_name from public.settings')).toEqual([{ firm_name: 'Ünal & Co' }])
  })

  it("answers a refusal with the database's status, reason and field", async () => {
    const reply = await backend
      .anon()
      .rpc('submit_request', bookingArguments({ notes: 'x'.repeat(1_000_000) }))
    expect(reply).toMatchObject({ status: 400, error: { code: 'PT400', hint: 'too_long', details: 'notes' } })
  })

  it("tells the database the socket's address, whatever the caller claims", async () => {
    const claims = {
      'x-forwarded-for': '203.0.113.1',
      'cf-connecting-ip': '203.0.113.2',
      'x-real-ip': '203.0.113.3',
    }
    const response = await fetch(`${backend.url}/rest/v1/rpc/request_headers`, {
      headers: { apikey: backend.key, ...claims },
    })
    const seen = await response.json()
    expect(seen['x-forwarded-for']).toBe('127.0.0.1')
    expect(JSON.stringify(seen)).not.toContain('203.0.113')
  })

  it('ends the other sessions when a password is changed', async () => {
    const { client: first, email, password } = await backend.signUp()
    const second = await backend.signIn({ email, password })
    await second.auth.updateUser({ password: 'a newer password' })
    expect((await first.rpc('my_requests')).error?.code).toBe('42501')
    expect((await second.rpc('my_requests')).error).toBeNull()
  })
})

it('refuses to run on a Lite whose grants it cannot hold back', () => {
  expect(() => keepGrants({})).toThrow(/rlsState/)
})

it('leaves out the parts of config.toml that Lite throws on', async () => {
  const path = join(temporaryFolder(), 'config.toml')
  const captcha = '[auth.captcha]\nenabled = true\nprovider = "turnstile"\n'
  await writeFile(path, (await readFile(PROJECT_CONFIG_FILE, 'utf8')) + captcha)
  const { auth } = await readProjectConfig(path)
  expect(auth.jwt_expiry).toBe(3600)
  expect(Object.keys(auth)).not.toContain('captcha')
  expect(Object.keys(auth)).not.toContain('rate_limit')
})
