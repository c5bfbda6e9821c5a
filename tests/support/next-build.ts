import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Plugin } from 'vite'
import { buildEmbed } from '../../packages/tooling/src/embed-build'

const ADDED = 'virtual:next-build'

/** Every component calls one more shared function, which shifts the minified names and changes the hashes. */
const changedCode: Plugin = {
  name: 'changed-code',
  resolveId: (id) => (id === ADDED ? id : null),
  load: (id) => (id === ADDED ? 'export function mark() { globalThis.ranNextBuild = true }' : null),
  transform: (code, id) =>
    id.endsWith('.tsx') ? `import { mark as markBuild } from '${ADDED}'; markBuild();\n${code}` : null,
}

const WIDGETS = ['booking-wizard', 'client-login', 'case-studies'] as const

/** Builds the widgets as a later commit would, into `folder`. */
export async function buildNext(folder: string) {
  for (const widget of WIDGETS)
    await buildEmbed(widget, { outDir: join(folder, widget), plugins: [changedCode] })
}

/** From now on the page gets the scripts in `folder` and no others, but for those that it has `cached`. */
export async function deploy(page: Page, folder: string, cached = /(?!)/) {
  await page.route(/\/embed\/v1\/.*\.js(\?|$)/, (route) => {
    const address = route.request().url()
    if (cached.test(address)) return route.fallback()
    const name = new URL(address).pathname.replace('/embed/v1/', '')
    const path = WIDGETS.map((widget) => join(folder, widget, name)).find(existsSync)
    return route.fulfill({ status: path ? 200 : 404, path, headers: { 'Access-Control-Allow-Origin': '*' } })
  })
}

export const ranNextBuild = (page: Page) => page.evaluate(() => 'ranNextBuild' in globalThis)
