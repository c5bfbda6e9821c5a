import { copyFile, rm } from 'node:fs/promises'
import { build, type InlineConfig, type Plugin } from 'vite'
import { derivePalette } from '../../kit/src/ui/palette'
import { bindChunks } from './bind-chunks'
import { brandTokens } from './brand-tokens'
import { classicJsx } from './classic-jsx'
import { ignoreDirectives } from './ignore-directives'
import { reactAsPreact } from './react-as-preact'
import { shortSchemeNames } from './short-scheme-names'
import { readFirm } from './site-firm'
import { trimPreact } from './trim-preact'
import { fromRoot, sourceAliases, type Widget } from './workspace'

const STUDIES_SCHEMA = 'case-studies.schema.json'

export const embedFolder = (widget: Widget): string => fromRoot(`packages/${widget}/dist/embed`)

interface EmbedOptions {
  outDir?: string
  /** For a test that needs a build of other code. */
  plugins?: Plugin[]
}

async function scriptConfig(
  widget: Widget,
  source: string,
  name: string,
  { outDir, plugins }: Required<EmbedOptions>,
): Promise<InlineConfig> {
  const palette = derivePalette((await readFirm()).colors)
  return {
    configFile: false,
    root: fromRoot(`packages/${widget}`),
    logLevel: 'warn',
    base: './',
    resolve: { alias: sourceAliases },
    css: brandTokens(palette, palette.dark),
    plugins: [classicJsx, reactAsPreact, trimPreact(), shortSchemeNames, bindChunks(), ...plugins],
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env.SMB_EMBED': 'true' },
    build: {
      // Library mode leaves out Vite's preload helper, which would add links to the host's head.
      lib: { entry: source, formats: [name === 'loader' ? 'iife' : 'es'], name: 'smb' },
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      cssTarget: ['chrome123', 'firefox120', 'safari17'],
      cssMinify: true,
      rolldownOptions: {
        // Keeps what the entry shares with its chunks in the entry, which saves a round trip.
        preserveEntrySignatures: 'allow-extension',
        checks: { pluginTimings: false },
        onLog: ignoreDirectives,
        output: {
          minify: true,
          comments: false,
          // Most of a first download runs at once. This has Chromium compile it off the main thread, as it arrives.
          postBanner: ({ isEntry }) => (isEntry && name === widget ? '//# allFunctionsCalledOnLoad' : ''),
          codeSplitting: name === widget,
          entryFileNames: `${name}.js`,
          chunkFileNames: `parts/${widget}-[name]-[hash].js`,
        },
      },
    },
  }
}

/** Each widget's files at fixed addresses, with their sources. Each is built alone, so none knows another's minified names. */
const SCRIPTS: Record<Widget, Record<string, string>> = {
  'booking-wizard': {
    'booking-wizard': 'src/embed.ts',
    'booking-popup': 'src/embed-popup.ts',
    'booking-wizard-view': 'src/embed-view.ts',
    loader: 'src/loader.ts',
    'parts/booking-wizard-spare': 'src/embed-spare.ts',
    'parts/released-chunks': '../kit/src/element/released-chunks.ts',
  },
  'client-login': { 'client-login': 'src/embed.ts', 'parts/client-login-spare': 'src/embed-spare.ts' },
  'case-studies': { 'case-studies': 'src/embed.ts', 'parts/case-studies-spare': 'src/embed-spare.ts' },
}

/** Builds a widget's scripts. Only the one that is named after it has chunks. */
export async function buildEmbed(
  widget: Widget,
  { outDir = embedFolder(widget), plugins = [] }: EmbedOptions = {},
): Promise<void> {
  await rm(outDir, { recursive: true, force: true })
  for (const [name, source] of Object.entries(SCRIPTS[widget]))
    await build(await scriptConfig(widget, source, name, { outDir, plugins }))
  if (widget === 'case-studies')
    await copyFile(fromRoot(`packages/${widget}/src/model/${STUDIES_SCHEMA}`), `${outDir}/${STUDIES_SCHEMA}`)
}
