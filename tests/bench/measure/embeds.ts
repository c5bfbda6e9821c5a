import type { Page } from '@playwright/test'
import { RESERVED } from '../../../site/features/marketing/widgets/reserved-room'
import type { HostSite } from '../../support/host-site'
import type { Product } from '../../support/product'

/** Where a measurement happens: our server, someone else's website, and a fresh page. */
export interface Scene {
  product: Product
  host: HostSite
  page: Page
}

export const LANGUAGES = ['en', 'es', 'fr', 'de']

/** Each way to embed a widget, with the attributes of its documented snippet. */
export const EMBEDS = {
  'inline wizard': { widget: 'booking-wizard', attributes: `style="${RESERVED['booking-wizard']}"` },
  'popup wizard': {
    widget: 'booking-wizard',
    attributes: `mode="popup" style="${RESERVED.popup}"`,
  },
  'floating wizard': { widget: 'booking-wizard', attributes: 'mode="floating"' },
  login: { widget: 'client-login', attributes: `style="${RESERVED['client-login']}"` },
  'case studies': { widget: 'case-studies', attributes: `style="${RESERVED['case-studies']}"` },
}

export type Embed = keyof typeof EMBEDS

export const EMBED_NAMES = Object.keys(EMBEDS) as Embed[]

export const tagOf = (embed: Embed) => `smb-${EMBEDS[embed].widget}`

export const scriptOf = (origin: string, embed: Embed) =>
  `<script type="module" src="${origin}/embed/v1/${/popup|floating/.test(embed) ? 'booking-popup' : EMBEDS[embed].widget}.js"></script>`

export const elementOf = (embed: Embed) => `<${tagOf(embed)} ${EMBEDS[embed].attributes}></${tagOf(embed)}>`

/** The two lines of the README and of `/widgets`. */
export const snippetOf = (origin: string, embed: Embed) => `${scriptOf(origin, embed)}\n${elementOf(embed)}`

/** A host's document. It marks its root `data-ready` when a widget says that it is usable. */
export const hostDocument = (body: string, language = 'en') => `<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Host page</title>
<script>addEventListener('smb-ready', () => document.documentElement.toggleAttribute('data-ready', true))</script>
<body style="margin:16px;font:16px/1.5 system-ui,sans-serif">${body}</body>
</html>`

export const widgetReady = (page: Page) => page.locator('html[data-ready]').waitFor({ state: 'attached' })

export async function openEmbed({ product, host, page }: Scene, embed: Embed, language?: string) {
  await page.goto(host.page(hostDocument(snippetOf(product.url, embed), language)))
  await widgetReady(page)
}

/** Resolves once what the page holds now has been painted. */
export const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
