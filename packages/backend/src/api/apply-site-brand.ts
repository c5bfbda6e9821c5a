import { CommandError, describeError } from '../command-error'
import type { Database } from '../database/database'
import { brandOf, readSiteConfig } from '../site-config'

/** Copies the built site's brand into the settings, for mail. What was changed in /admin stays until the site's changes. */
export async function applySiteBrand(database: Database, staticFolder: string): Promise<void> {
  const brand = brandOf(await readSiteConfig(staticFolder))
  if (Object.keys(brand).length === 0) return
  try {
    await database.transaction(async (sql) => {
      await sql.exec('set local role service_role')
      await sql.query('select public.apply_brand($1::jsonb)', [JSON.stringify(brand)])
    })
  } catch (error) {
    throw new CommandError(`The brand in site/site.config.ts was refused: ${describeError(error)}`)
  }
}
