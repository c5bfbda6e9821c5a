import { storable } from '@smb-consult/kit/forms/storable'
import { callFunction, rpcOf } from '@smb-consult/kit/supabase/call-function'
import { isUnanswered, TIMED_OUT, withinTimeLimit } from '@smb-consult/kit/supabase/time-limit'
import { FIELD_NAMES } from '../form/fields'
import { argumentName } from './argument-name'
import type { AccountBackend, Failure, SignUp, SignUpResult } from './booking-backend'
import type { AuthError, AuthReply, SupabaseClientLike } from './supabase-client'
import { readableMessage, toFailure } from './to-failure'

const TIMED_OUT_REPLY: AuthReply = { data: { user: null, session: null }, error: TIMED_OUT }
const EXISTING = { ok: true, outcome: 'existing' } as const

const failure = ({ message, status }: AuthError, language?: string): Failure => ({
  ok: false,
  reason: isUnanswered(status) ? 'unreachable' : 'failed',
  message: readableMessage(message, language),
})

const isTaken = ({ code, message }: AuthError): boolean =>
  code === 'user_already_exists' || code === 'email_exists' || /already registered/i.test(message)

const isWrongPassword = ({ code, message }: AuthError): boolean =>
  code === 'invalid_credentials' || /invalid login/i.test(message)

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

export function createSupabaseAccounts(client: SupabaseClientLike): AccountBackend {
  /**
   * A sign-up for a known address can look like success: a confirmed one gets a made-up user with no
   * identities, and an unconfirmed one gets the stored user, whose password is not ours. Only an account
   * whose stored metadata has our secret was made by us.
   */
  async function readSignUpReply(
    { user, session }: AuthReply['data'],
    secret: string,
  ): Promise<SignUpResult> {
    if (!user) return { ok: false, reason: 'no_user', message: '' }
    if (user.identities?.length !== 0 && user.user_metadata?.claim_secret === secret)
      return { ok: true, outcome: 'created', userId: user.id }
    // With confirmations off the server signs anyone in to an unconfirmed account. That session isn't this visitor's.
    if (session) await client.auth.signOut({ scope: 'local' })
    return EXISTING
  }

  async function tryPassword({ email, password, getCaptchaToken }: SignUp): Promise<AuthReply> {
    const options = { captchaToken: await getCaptchaToken?.() }
    return withinTimeLimit(client.auth.signInWithPassword({ email, password, options }), TIMED_OUT_REPLY)
  }

  /** Asks whether an unanswered sign-up made the account: if so, our password opens it. */
  async function findAccountFromLostSignUp(input: SignUp): Promise<SignUpResult | null> {
    const { data, error } = await tryPassword(input)
    if (!error) return readSignUpReply(data, input.secret)
    // 'Email not confirmed' proves nothing: some servers say it before they check the password.
    return error.status === 400 ? null : failure(error)
  }

  return {
    async currentAccount() {
      const { data, error } = await withinTimeLimit(client.auth.getSession(), {
        data: { session: null },
        error: TIMED_OUT,
      })
      if (error) return failure(error)
      const { email, user_metadata: metadata = {} } = data.session?.user ?? {}
      if (!email) return { ok: true, account: null }
      return {
        ok: true,
        account: {
          email,
          firstName: textOf(metadata.first_name),
          lastName: textOf(metadata.last_name),
          phone: textOf(metadata.phone),
        },
      }
    },

    async latestDetails() {
      const reply = await callFunction(rpcOf(client), 'my_requests', {}, Array.isArray)
      if (!reply.ok) return toFailure(reply)
      const [latest] = reply.data.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
      if (!latest) return { ok: true, details: null }
      const details = FIELD_NAMES.map((name) => [name, latest[argumentName(name)] ?? ''])
      return { ok: true, details: Object.fromEntries(details) }
    },

    async signUp(input) {
      const own = input.isRetry && (await findAccountFromLostSignUp(input))
      if (own) return own

      const { email, password, secret } = input
      const options = {
        // The reply to a later sign-up can show this to a stranger, so it holds no more than these five.
        data: storable({
          first_name: input.firstName,
          last_name: input.lastName,
          phone: input.phone,
          status: 'new',
          claim_secret: secret,
        }),
        captchaToken: await input.getCaptchaToken?.(),
        emailRedirectTo: input.loginUrl,
      }
      const { data, error } = await withinTimeLimit(
        client.auth.signUp({ email, password, options }),
        TIMED_OUT_REPLY,
      )
      if (!error) return readSignUpReply(data, secret)
      if (isTaken(error)) return EXISTING
      const refusal = failure(error, input.language)
      if (error.status !== 500) return refusal

      // The library drops the body of a 500, which may be from a proxy that lost the reply.
      // Only a wrong password shows that no account was made.
      const tried = await tryPassword(input)
      if (!tried.error) return readSignUpReply(tried.data, secret)
      return isWrongPassword(tried.error) ? refusal : { ...refusal, reason: 'unreachable' }
    },

    async claimRequest(secret) {
      const reply = await callFunction(rpcOf(client), 'claim_request', { secret })
      if (reply.ok) return { ok: true, claimed: reply.data.claimed }
      return toFailure(reply, { forbidden: 'forbidden', signed_out: 'forbidden' } as const)
    },
  }
}
