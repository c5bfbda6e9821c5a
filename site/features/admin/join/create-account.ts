import { createSupabaseBackend } from '@smb-consult/client-login'
import { isUnanswered } from '@smb-consult/kit/supabase/time-limit'
import type { SupabaseClient } from '@supabase/supabase-js'

export type Creation =
  | { outcome: 'signed-in'; userId: string }
  | { outcome: 'exists' | 'unconfirmed' }
  | { outcome: 'failed'; message: string }

export const UNANSWERED: Creation = {
  outcome: 'failed',
  message: 'The server didn’t answer. Check your connection; it is safe to try again.',
}

/** The library drops the body of a 500 or 501, and gives '{}' as its message. */
const SERVER_FAULT: Creation = {
  outcome: 'failed',
  message: 'The server had a problem. It is safe to try again.',
}

/** Signs up. It reports `signed-in` only once this password is surely the account's. */
export async function createAccount(
  supabase: SupabaseClient,
  email: string,
  password: string,
): Promise<Creation> {
  const options = { emailRedirectTo: `${location.origin}/client-login` }
  const { data, error } = await supabase.auth.signUp({ email, password, options })
  // With confirmations on, a known address gets a made-up user in place of a refusal.
  if (error?.code === 'user_already_exists' || data.user?.identities?.length === 0)
    return { outcome: 'exists' }
  if (error && isUnanswered(error.status)) return UNANSWERED
  if (error) return Number(error.status) >= 500 ? SERVER_FAULT : { outcome: 'failed', message: error.message }
  if (!data.session) return { outcome: 'unconfirmed' }

  // Signing up opens an account that was registered but never confirmed, and leaves it its first owner's password.
  const backend = createSupabaseBackend(supabase)
  const checked = await backend.signIn({ email, password })
  const proof =
    !checked.ok && checked.reason === 'invalid_credentials' ? await backend.changePassword(password) : checked
  return proof.ok ? { outcome: 'signed-in', userId: proof.account.id } : { outcome: 'exists' }
}
