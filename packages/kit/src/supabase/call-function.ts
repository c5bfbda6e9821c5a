import type { Arguments, CallName, Reply } from '@smb-consult/contract/calls'
import type { RefusalReason } from '@smb-consult/contract/refusals'
import { storable } from '../forms/storable'
import type { Rpc, RpcReply } from './rest-rpc'
import { isUnanswered, TIMED_OUT, withinTimeLimit } from './time-limit'

export interface CallFailure {
  ok: false
  /**
   * - `unreachable`: the database's answer didn't come, so it may or may not have acted.
   * - `forbidden`: the caller has no right to this function.
   * - `failed`: the server answered with a fault of its own.
   * - Any other is the database's reason for refusing, and `message` is then a sentence for people.
   */
  reason: RefusalReason | 'forbidden' | 'unreachable' | 'failed'
  message: string
  /** The argument or setting that was refused. */
  field?: string
}

export type CallResult<Name extends CallName> = { ok: true; data: Reply<Name> } | CallFailure

const NOT_UNDERSTOOD: CallFailure = {
  ok: false,
  reason: 'unreachable',
  message: 'The server’s answer was not understood.',
}

/** Whether the database itself turned the call down, and said why. */
export const isRefusal = ({ reason }: CallFailure): boolean =>
  reason !== 'unreachable' && reason !== 'failed' && reason !== 'forbidden'

/** A supabase-js client, or anything with its `rpc` method, as an `Rpc`. */
export const rpcOf =
  (client: { rpc(...args: never[]): PromiseLike<RpcReply> }): Rpc =>
  (name, args) =>
    (client.rpc as Rpc)(name, args)

function toFailure({ message, code, hint, details }: NonNullable<RpcReply['error']>): CallFailure {
  const isForbidden = code === '42501'
  if (hint && (isForbidden || code?.startsWith('PT4')))
    return { ok: false, reason: hint as RefusalReason, message, field: details || undefined }
  return { ok: false, reason: isForbidden ? 'forbidden' : 'failed', message }
}

/**
 * How every page and widget calls a database function. It never rejects.
 *
 * A captive portal or a wrong address answers 200 too. An answer that isn't JSON counts as none, and so does
 * one that `isReply` turns down: pass it where a false success would tell someone that their words are stored.
 */
export async function callFunction<Name extends CallName>(
  rpc: Rpc,
  name: Name,
  args: Arguments<Name>,
  isReply: (data: Reply<Name>) => boolean = () => true,
): Promise<CallResult<Name>> {
  let reply: RpcReply
  try {
    reply = await withinTimeLimit(rpc(name, storable(args)), { data: null, error: TIMED_OUT, status: 0 })
  } catch (error) {
    console.error(error)
    return { ok: false, reason: 'unreachable', message: String(error) }
  }
  const { error, status } = reply
  // The database's own faults have a code. A 500 without one came from something between, perhaps after the commit.
  const isLost = isUnanswered(status) || (status >= 500 && !error?.code)
  if (error && isLost) return { ok: false, reason: 'unreachable', message: error.message }
  if (error && status >= 300) return toFailure(error)
  const data = reply.data as Reply<Name> | null
  return data !== null && isReply(data) ? { ok: true, data } : NOT_UNDERSTOOD
}
