import { reactRouter } from '@react-router/dev/vite'
import { defineConfig } from 'vite'
import { fromRoot, sourceAliases } from '../packages/tooling/src/workspace.ts'
import { brandPlugin } from './publish/brand-plugin.ts'
import { listChunkSources } from './publish/chunk-sources.ts'
import { contentPlugin } from './publish/content-plugin.ts'
import { harmlessPrefetch } from './publish/harmless-prefetch.ts'
import { productionRouter } from './publish/production-router.ts'
import { siteUrl } from './publish/settings.ts'
import { firm } from './site.config.ts'

/** A chunk of the modules whose path matches one of `patterns`, with whatever they import that no earlier chunk has. */
const chunk = (name: string, ...patterns: string[]): { name: string; test: RegExp } => ({
  name,
  test: new RegExp(patterns.join('|').replaceAll('/', '[\\\\/]')),
})

/*
 * Left alone, the bundler makes a file of each module that two pages share: thirty requests a page, each
 * compressed on its own. These chunks hold what pages tend to need together.
 */
const SHARED_CHUNKS = [
  chunk('framework', 'node_modules/(react|react-dom|react-router)/'),
  chunk(
    'shell',
    'site/components/(?!dialog|named-icon|faq|write-to-us|artwork/exhibit|measure-chart)',
    'site/content/(language|brand-paths)',
    'site/features/marketing/shell/shell',
    'kit/src/forms/campaign',
    'kit/src/ui/tolerate-translators',
    'lucide-react/.*/(calendar-clock|clock|messages-square|plus)\\.m?js',
  ),
  chunk('exhibits', 'site/components/(faq|artwork/exhibit)'),
  chunk('controls', 'kit/src/ui/(button|icon|use-before-paint|use-latest)', 'vite/preload-helper'),
  chunk(
    'forms',
    'kit/src/supabase/',
    'kit/src/ui/(field|notice)',
    'kit/src/forms/(page-source|random-secret|rules)',
    'kit/src/storage/unanswered-send',
    'site/features/session/(anonymous-rpc|project)',
  ),
  chunk('rules', 'node_modules/zod/', '_shared/contract/'),
  chunk(
    'signed-in',
    'node_modules/@(tanstack|radix-ui)/',
    'site/components/dialog',
    'site/features/session/(call|query-scope)',
  ),
]

/** Every page runs these at once. The hint has Chromium compile them off the main thread, as they arrive. */
const compileHint = ({ name }: { name: string }): string =>
  ['framework', 'shell'].includes(name) ? '//# allFunctionsCalledOnLoad' : ''

export default defineConfig({
  plugins: [
    brandPlugin(firm, fromRoot('site')),
    contentPlugin(fromRoot('site'), firm.language),
    productionRouter,
    harmlessPrefetch(),
    listChunkSources(fromRoot('site/build/chunk-sources.json')),
    reactRouter(),
  ],
  resolve: { alias: sourceAliases },
  define: {
    'import.meta.env.SITE_URL': JSON.stringify(siteUrl),
    'import.meta.env.BUILD_YEAR': new Date().getFullYear(),
  },
  environments: {
    client: {
      build: {
        rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS }, postBanner: compileHint } },
      },
    },
  },
  build: {
    // The first versions with `light-dark()`. For older ones it is rewritten in a way that breaks the tokens.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Prerendering runs inside a plugin, and so is always reported as slow.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
})
