import { cpus, loadavg, totalmem } from 'node:os'
import { temporaryFolder } from '../support/temporary-folder'
import { benchDayPress } from './day-press'
import { benchFiltering } from './filtering'
import { benchLeaks, benchShift, benchWeight } from './host-cost'
import { buildPeers, VERSIONS } from './peers/build-peers'
import { race, RUNS } from './peers/race'
import { judged, type Row, table } from './report'
import { onStage } from './stage'

const PARTS: Record<string, { title: string; run: () => Promise<Row[]> }> = {
  weight: {
    title: 'JavaScript and CSS that the browser fetched, after gzip -9',
    run: () => onStage(benchWeight),
  },
  shift: {
    title: 'Layout shift on the host page: the worst of two screens and four languages',
    run: () => onStage(benchShift),
  },
  leaks: { title: 'What 200 mounts and removals leave behind', run: () => onStage(benchLeaks) },
  filter: {
    title: 'Case studies: from pressing the slowest filter to the end of the next frame',
    run: () => onStage(benchFiltering),
  },
  day: {
    title: 'The calendar: work after a press on a day, with a year of slots and a 4× slower CPU',
    run: () => onStage(benchDayPress),
  },
  database: {
    title: 'PostgreSQL: time with ten times the stored requests, or the coming meetings',
    run: async () => (await import('./database')).benchDatabase(),
  },
  insights: {
    title: 'PostgreSQL: the insights at 100,000 stored requests over those at 10,000',
    run: async () => (await import('./insights')).benchInsights(),
  },
  hosts: {
    title: 'PostgreSQL: the slot list of 25 hosts over that of one, for 60 days of starts every 15 minutes',
    run: async () => (await import('./hosts')).benchHosts(),
  },
  lanes: {
    title:
      'The worker: time to send mail beside a webhook that never answers, over time without, median of 5',
    run: async () => (await import('./lanes')).benchLanes(),
  },
  lighthouse: {
    title: "The site's Lighthouse scores on mobile, median of 3",
    async run() {
      const { benchLighthouse } = await import('./lighthouse')
      return (await benchLighthouse()).flatMap(({ path, performance, accessibility, bestPractices, seo }) => [
        judged(`${path}: performance`, performance, { mustHold: 98, aim: 100, atLeast: true, digits: 0 }),
        judged(`${path}: lowest of the other three`, Math.min(accessibility, bestPractices, seo), {
          mustHold: 100,
          atLeast: true,
          digits: 0,
        }),
      ])
    },
  },
  peers: {
    title: [
      `Beside the Booker of @calcom/atoms ${VERSIONS['@calcom/atoms']} and Hanko Elements ${VERSIONS['@teamhanko/hanko-elements']},`,
      `on slow 4G with a 4× slower CPU, median of ${RUNS}. The peers can't reach their servers, so they are`,
      "timed to 'code loaded and run'. Ours are timed to a usable form",
    ].join('\n'),
    async run() {
      const folder = temporaryFolder()
      await buildPeers(folder)
      return onStage((inScene) => race(inScene, folder))
    },
  },
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}

const memory = Math.round(totalmem() / 2 ** 30)
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, load ${loadavg()[0].toFixed(1)}, Node ${process.versions.node}`,
)

const failures: string[] = []
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  console.log(`\n## ${name}\n\n${PARTS[name].title}.\n`)
  try {
    const rows = await PARTS[name].run()
    console.log(table(rows))
    const missed = rows.filter((row) => row.verdict === 'MISSED')
    failures.push(...missed.map((row) => `${name}: ${row.what} is ${row.measured}, against ${row.mustHold}`))
  } catch (error) {
    console.error(error)
    failures.push(`${name}: could not be measured`)
  }
}

console.log(failures.length ? `\nMissed:\n- ${failures.join('\n- ')}` : '\nEvery must-hold holds.')
if (failures.length) process.exitCode = 1
