import { AsyncLocalStorage } from 'node:async_hooks'
import type { EmailDriver } from '@supabase/lite'
import type { Database } from '../database/database'

type Fetch = (request: Request) => Promise<Response>
type Message = Parameters<EmailDriver['send']>[0]

const messagesOfRequest = new AsyncLocalStorage<Message[]>()

/**
 * Lite's mail driver. Lite calls it inside a transaction that we can't join, which on PGlite holds the only
 * connection, so it just notes the message for `withSendEmailHook`.
 */
export const hookDriver: EmailDriver = {
  send: async (message) => void messagesOfRequest.getStore()?.push(message),
}

/** Lite has no hooks. This calls the Send Email hook as Supabase would, before the request is answered. */
export function withSendEmailHook(fetch: Fetch, database: Database): Fetch {
  return async (request) => {
    const messages: Message[] = []
    const response = await messagesOfRequest.run(messages, () => fetch(request))
    // After a failure Lite has rolled back, and the tokens are void.
    if (response.ok) for (const message of messages) await callHook(database, message)
    return response
  }
}

/** Lite hands over only a finished mail. Its text holds a link to the API, or else a reauthentication code. */
function readEmailData(text: string): Record<string, string | null | undefined> {
  const link = /https?:\/\/\S+/.exec(text)?.[0]
  if (!link) return { email_action_type: 'reauthentication', token: /\d{6,}/.exec(text)?.[0] }
  const query = new URL(link).searchParams
  return {
    email_action_type: query.get('type'),
    token_hash: query.get('token'),
    redirect_to: query.get('redirect_to'),
  }
}

async function callHook(database: Database, { to, text = '' }: Message): Promise<void> {
  const data = readEmailData(text)
  const isChange = data.email_action_type === 'email_change'
  const [user] = await database.query<{ id: string; email: string; new_email?: string }>(
    isChange
      ? 'select id, email from auth.users where $1 in (email_change_token_new, email_change_token_current)'
      : 'select id, email from auth.users where email = lower($1)',
    [isChange ? data.token_hash : to],
  )
  if (!user) return
  // Where Supabase has both addresses confirm a change, Lite asks only one, and accepts only that one's token.
  if (isChange && to === user.email) data.token_hash_new = data.token_hash
  else if (isChange) user.new_email = to

  const [reply] = await database.query<{ error: string | null }>(
    `select private.send_account_mail($1::jsonb) #>> '{error,message}' as error`,
    [JSON.stringify({ user, email_data: data })],
  )
  if (reply?.error) throw new Error(reply.error)
}
