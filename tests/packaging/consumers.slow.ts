import { spawn } from 'node:child_process'
import { cp, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect as expectPage, type Page } from '@playwright/test'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { launchBrowser } from '../support/browser'
import { freePort } from '../support/free-port'
import { startHostSite } from '../support/host-site'
import { endWithTests } from '../support/processes'
import { startProduct } from '../support/product'
import { removeFolder, temporaryFolder } from '../support/temporary-folder'
import { book, press, shownPassword, storedRequests } from '../support/wizard'
import { expectCleanHydration } from './support/hydration'
import { packWidgets, run, unpackedProject, userShell } from './support/tarballs'

let tarballs
let product
let browser
beforeAll(async () => {
  ;[tarballs, product, browser] = await Promise.all([packWidgets(), startProduct(), launchBrowser()])
})
afterAll(() => Promise.all([product?.stop(), browser?.close()]))

/** Copies an app out of the checkout, installs the tarballs into it, type-checks it and builds it. */
async function buildApp(name: string, prefix: string) {
  const app = temporaryFolder()
  onTestFinished(() => removeFolder(app))
  await cp(join(import.meta.dirname, 'apps', name), app, { recursive: true })
  await writeFile(
    join(app, '.env'),
    `${prefix}SUPABASE_URL=${product.url}\n${prefix}SUPABASE_KEY=${product.key}\n`,
  )
  const options = ['--prefer-offline', '--no-audit', '--no-fund', '--strict-peer-deps']
  await run(app, 'npm', 'install', ...options, ...Object.values<string>(tarballs))
  await run(app, 'npm', 'run', 'build')
  return app
}

async function serve(app: string, program: string, ...args: string[]) {
  const port = await freePort()
  const command = join(app, 'node_modules/.bin', program)
  const server = spawn(command, [...args, '127.0.0.1', '--port', String(port)], {
    cwd: app,
    env: userShell,
    stdio: 'ignore',
  })
  endWithTests(server)
  onTestFinished(() => void server.kill())
  const url = `http://127.0.0.1:${port}/`
  await expect.poll(async () => (await fetch(url)).status, { timeout: 120_000 }).toBe(200)
  return url
}

/** Books, signs in with the new password, and filters the studies, with nothing on the console. */
async function expectWorkingWidgets(url: string, opener?: string) {
  const page: Page = await browser.newPage()
  const complaints: string[] = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (line) => /error|warning/.test(line.type()) && complaints.push(line.text()))
  await page.goto(url)

  const wizard = page.locator('#wizard')
  if (opener) await press(wizard, opener)
  await expectPage(wizard.getByRole('button', { name: 'Next' })).toHaveCSS(
    'background-color',
    'rgb(11, 107, 79)',
  )
  const { email } = await book(wizard)
  const [row, ...others] = await storedRequests(product, email)
  expect(others).toEqual([])
  expect(row).toMatchObject({
    business_name: 'Analytical Engines',
    source_url: url,
    user_id: expect.any(String),
  })
  await expectPage(page.locator('#booked')).toHaveText(row.id)
  const password = await shownPassword(wizard).innerText()
  if (opener) await press(wizard, 'Close')
  // The page is inert until the next frame, and `fill` doesn't wait for that.
  await expectPage(wizard.getByRole('dialog')).toHaveCount(0)

  const login = page.locator('#login')
  await login.getByLabel('Email').fill(email)
  await login.getByLabel('Password', { exact: true }).fill(password)
  await press(login, 'Sign In')
  await expectPage(login.getByText(`Signed in as ${email}`)).toBeVisible({ timeout: 30_000 })

  const filter = page.locator('#studies').getByRole('button', { name: 'Automation' })
  await filter.click()
  await expectPage(filter).toHaveAttribute('aria-pressed', 'true')
  expect(complaints).toEqual([])
  await page.close()
}

const reactIn = (app: string) => run(app, 'node', '--print', "require('react').version")

it('works in a Vite app on React 18', async () => {
  const app = await buildApp('vite-react', 'VITE_')
  expect(await reactIn(app)).toMatch(/^18\.2\./)
  const url = await serve(app, 'vite', 'preview', '--host')
  await expectWorkingWidgets(url)
  await expectWorkingWidgets(`${url}elements.html`)
  await expectCleanHydration(app)
})

it('works in a Next.js app on React 19, from a server component', async () => {
  const app = await buildApp('next', 'NEXT_PUBLIC_')
  expect(await reactIn(app)).toMatch(/^19\./)
  const url = await serve(app, 'next', 'start', '--hostname')
  const html = await (await fetch(url)).text()
  for (const text of ['Personal Information', 'Client Login', 'View Case Study']) expect(html).toContain(text)
  await expectWorkingWidgets(url)
})

it('works in a Vue app, as elements', async () => {
  const app = await buildApp('vue', 'VITE_')
  await expectWorkingWidgets(await serve(app, 'vite', 'preview', '--host'), 'Talk to us')
})

it('works by script tag from a CDN that serves the tarballs as they are', async () => {
  const scope = join(await unpackedProject(tarballs), 'node_modules/@smb-consult')
  const [cdn, host] = await Promise.all([startHostSite(), startHostSite()])
  onTestFinished(async () => void (await Promise.all([cdn.stop(), host.stop()])))
  const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' }
  for (const path of await readdir(scope, { recursive: true })) {
    if (path.endsWith('.js'))
      cdn.file(`/npm/@smb-consult/${path}`, await readFile(join(scope, path)), headers)
  }
  const tags = Object.keys(tarballs).map(
    (widget) =>
      `<script type="module" src="${cdn.origin}/npm/@smb-consult/${widget}/dist/embed/${widget}.js"></script>`,
  )
  const config = `config-url="${product.url}/embed/v1/config.json"`
  await expectWorkingWidgets(
    host.page(`${tags.join('')}
      <smb-booking-wizard id="wizard" ${config}></smb-booking-wizard><p id="booked"></p>
      <smb-client-login id="login" ${config}></smb-client-login>
      <smb-case-studies id="studies" ${config}></smb-case-studies>
      <script>addEventListener('smb-booked', ({ detail }) => (booked.textContent = detail.requestId))</script>`),
  )
})
