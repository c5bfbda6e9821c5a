import { readdir, readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { fromRoot } from '../../../packages/tooling/src/workspace'
import { type HostSite, startHostSite } from '../../support/host-site'
import { hostDocument, type Scene, snippetOf } from '../measure/embeds'
import { gzip, watchWeight } from '../measure/weight'
import { judged, median, type Row } from '../report'
import type { InScene } from '../stage'
import { tagsOf } from './build-peers'

export const RUNS = 9
/** A new browser window takes both cores for about this long. */
const WINDOW_OPENS_MS = 1200
const CPU_SLOWDOWN = 4

/**
 * The two things that go by the name of slow 4G. Lighthouse defines the link. The DevTools preset charges
 * every request 3.75 round trips, as if it had to open a connection of its own.
 */
const NETWORKS = {
  '150 ms, 1.6 Mbit/s': { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 },
  '562.5 ms, 1.44 Mbit/s': { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
}
/** The most of the Booker's time that the wizard may take, and our aim, on each. */
const BOOKER_SHARE: Record<keyof typeof NETWORKS, { mustHold: number; aim: number }> = {
  '150 ms, 1.6 Mbit/s': { mustHold: 0.12, aim: 0.09 },
  '562.5 ms, 1.44 Mbit/s': { mustHold: 0.2, aim: 0.15 },
}
const HANKO_SHARE = { mustHold: 1, aim: 0.8 }

type Network = (typeof NETWORKS)[keyof typeof NETWORKS]

/** The page reports by the console: to be asked, it would have to run Playwright's script as it loads. */
const STOPWATCH = `<script>
  const start = performance.now()
  window.markLoaded = () => console.info('loaded', performance.now() - start)
  addEventListener('smb-ready', markLoaded)
</script>`

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' }

/** Every runner comes from the same server, compressed the same way. */
async function serveFolder(site: HostSite, folder: string, path: string) {
  for (const name of await readdir(folder, { recursive: true })) {
    const type = TYPES[extname(name)]
    if (!type) continue
    site.file(`${path}/${name.replaceAll(sep, '/')}`, gzip(await readFile(join(folder, name))), {
      'Content-Type': type,
      'Content-Encoding': 'gzip',
      'Access-Control-Allow-Origin': '*',
    })
  }
  return site.origin + path
}

/** Milliseconds from the start of the host's HTML until the runner has loaded, and the bytes it fetched. */
async function timeLoad({ host, page }: Scene, html: string, scripts: string, network: Network) {
  await page.waitForTimeout(WINDOW_OPENS_MS)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...network })
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
  const weight = watchWeight(page)

  // The policy stops a request to anywhere else before it is made. The browser's flags are a second fence.
  const headers = {
    'Content-Security-Policy': `default-src 'self' ${scripts} data: 'unsafe-inline' 'unsafe-eval'`,
  }
  const [report] = await Promise.all([
    // A runner that throws on its way has not run, and fails the benchmark.
    Promise.race([
      page.waitForEvent('console', (message) => message.text().startsWith('loaded ')),
      page.waitForEvent('pageerror').then((error) => Promise.reject(error)),
    ]),
    page.goto(host.page(hostDocument(STOPWATCH + html), { headers }), { waitUntil: 'commit' }),
  ])
  const ms = Number(report.text().split(' ')[1])
  return { ms, bytes: (await weight()).bytes }
}

async function serveRunners(site: HostSite, peersFolder: string) {
  await serveFolder(site, fromRoot('site/build/client/embed/v1'), '/embed/v1')
  const config = { supabaseUrl: site.origin, supabaseKey: 'unused', links: {} }
  site.file('/embed/v1/config.json', JSON.stringify(config), { 'Access-Control-Allow-Origin': '*' })
  const peers = await serveFolder(site, join(peersFolder, 'dist'), '/peers')
  return {
    wizard: snippetOf(site.origin, 'inline wizard'),
    booker: `${await tagsOf(peersFolder, 'booker', `${peers}/booker`)}<main></main>`,
    login: snippetOf(site.origin, 'login'),
    hanko: `${await tagsOf(peersFolder, 'hanko', `${peers}/hanko`)}<hanko-auth></hanko-auth>`,
  }
}

/** Our wizard and login beside the peers that `buildPeers` left in `peersFolder`. */
export async function race(inScene: InScene, peersFolder: string) {
  const site = await startHostSite()
  try {
    const runners = await serveRunners(site, peersFolder)
    const rows: Row[] = []
    for (const [link, network] of Object.entries(NETWORKS)) {
      const loads = []
      // They take turns, so that whatever else the machine does falls on each alike.
      for (let run = 0; run < RUNS; run++) {
        for (const [runner, html] of Object.entries(runners)) {
          loads.push({ runner, ...(await inScene((scene) => timeLoad(scene, html, site.origin, network))) })
        }
      }
      const typical = (runner: string, figure: 'ms' | 'bytes') =>
        median(loads.filter((load) => load.runner === runner).map((load) => load[figure]))
      const row = (runner: string, what: string) => ({
        what: `${link}: ${what}`,
        measured: `${typical(runner, 'ms').toFixed(0)} ms, ${(typical(runner, 'bytes') / 1000).toFixed(1)} kB`,
      })
      const ratio = (ours: string, peer: string) => typical(ours, 'ms') / typical(peer, 'ms')
      rows.push(
        row('wizard', 'our wizard, usable'),
        row('booker', 'Booker, code loaded and run'),
        judged(`${link}: wizard over Booker`, ratio('wizard', 'booker'), {
          ...BOOKER_SHARE[link],
          digits: 3,
        }),
        row('login', 'our login, usable'),
        row('hanko', 'Hanko, code loaded and run'),
        judged(`${link}: login over Hanko`, ratio('login', 'hanko'), { ...HANKO_SHARE, digits: 3 }),
      )
    }
    return rows
  } finally {
    await site.stop()
  }
}
