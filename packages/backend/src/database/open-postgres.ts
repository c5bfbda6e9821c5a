import { createPostgresConnection } from '@supabase/lite/postgres'
import type postgres from 'postgres'
import { CommandError, describeError } from '../command-error'
import type { Database, Sql } from './database'
import { openRecoveringPool, type Session } from './recovering-pool'
import { NUMERIC, parseNumeric, parseTimestamp, TIMESTAMPTZ } from './value-parsers'

const [JSON_TEXT, JSONB] = [114, 3802]

const connect = (url: string, options: Pick<postgres.Options<never>, 'fetch_types' | 'onclose'> = {}) =>
  createPostgresConnection({
    url,
    postgresOptions: {
      connect_timeout: 10,
      max: 1,
      ...options,
      onnotice: () => undefined,
      types: {
        timestamptz: { to: TIMESTAMPTZ, from: [TIMESTAMPTZ], serialize: toText, parse: parseTimestamp },
        numeric: { to: NUMERIC, from: [NUMERIC], serialize: toText, parse: parseNumeric },
        json: { to: JSON_TEXT, from: [JSON_TEXT], serialize: toJson, parse: JSON.parse },
        jsonb: { to: JSONB, from: [JSONB], serialize: toJson, parse: JSON.parse },
      },
    },
  })

/**
 * A client that knows the array types that `first` has looked up. The driver doesn't await its own look-up, so
 * a connection that is lost during one would end the process.
 */
function clientLike(first: postgres.Sql, url: string, onclose: () => void): postgres.Sql {
  const client = connect(url, { fetch_types: false, onclose }).driver
  Object.assign(client.options.parsers, first.options.parsers)
  Object.assign(client.options.serializers, first.options.serializers)
  return client
}

export async function openPostgres(url: string): Promise<Database> {
  const connection = connect(url)
  const first = connection.driver
  const pool = openRecoveringPool((onClose) => clientLike(first, url, onClose))
  // Lite keeps its driver for good, and reserves a connection from it for each call.
  Object.assign(first, { reserve: pool.reserve })
  const close = async (): Promise<void> => void (await Promise.all([pool.close(), connection.close()]))

  async function inSession<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const session = await pool.reserve()
    return work(toSql(session)).finally(session.release)
  }

  let hasRealAuth: unknown
  try {
    hasRealAuth = (await first`select to_regclass('auth.schema_migrations') as found`)[0]?.found
  } catch (error) {
    await close()
    throw new CommandError(`Can't connect to the PostgreSQL in DATABASE_URL: ${describeError(error)}.`)
  }
  // Starting here would replace that project's auth functions, and give it a sample owner.
  if (hasRealAuth) {
    await close()
    throw new CommandError(
      "DATABASE_URL is a Supabase project's database. Give the local server one of its own.",
    )
  }
  return {
    query: (statement, parameters) => inSession((sql) => sql.query(statement, parameters)),
    exec: (script) => inSession((sql) => sql.exec(script)),
    connection,
    withConnection: (work) => work(),
    transaction: (work) => inSession((sql) => inTransaction(sql, work)),
    close,
  }
}

async function inTransaction<T>(sql: Sql, work: (sql: Sql) => Promise<T>): Promise<T> {
  await sql.exec('begin')
  try {
    const result = await work(sql)
    await sql.exec('commit')
    return result
  } catch (error) {
    await sql.exec('rollback')
    throw error
  }
}

const toText = (value: unknown): string => (value instanceof Date ? value.toISOString() : String(value))

/** Lite has already written a JSON argument as text. The driver would write it again, as one long string. */
const toJson = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

function toSql(target: Session): Sql {
  return {
    query: async <Row>(statement: string, parameters: unknown[] = []) =>
      [...(await target.unsafe(statement, parameters))] as Row[],
    exec: async (script) => void (await target.unsafe(script)),
  }
}
