import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { MemoryRouter } from 'react-router'
import { beforeEach, expect, it, vi } from 'vitest'
import { press } from '../../../../tests/support/wizard-in-dom'
import { anonymousRpc } from '../../session/anonymous-rpc'
import { ContactForm } from './contact-form'

vi.mock('../../session/anonymous-rpc', () => ({ anonymousRpc: vi.fn() }))

const RECEIVED = { data: { received: true }, error: null, status: 200 }
const LOST = { data: null, error: { message: 'Failed to fetch' }, status: 0 }
const REFUSED = { data: null, error: { code: 'PT429', hint: 'rate_limited', message: 'Later.' }, status: 429 }

const services = [
  { id: 'payroll', label: 'Payroll' },
  { id: 'other', label: 'Not sure / Multiple services' },
]

const rpc = vi.fn()
const listServices = vi.fn()
vi.mocked(anonymousRpc).mockImplementation((name, args) =>
  name === 'get_booking_form' ? listServices() : rpc(name, args),
)
const options = () => screen.getAllByRole('option').map((option) => option.textContent)
const secrets = () => new Set(rpc.mock.calls.map(([, { secret }]) => secret))
const message = () => screen.getByLabelText('Message')
const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } })

/** Opens the page in a tab that has this session storage. Returns that of the tab it leaves. */
function openTab(session = {}) {
  const left = { ...sessionStorage }
  cleanup()
  sessionStorage.clear()
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value)
  render(<ContactForm />, { wrapper: MemoryRouter })
  return left
}

function write(text) {
  const fields = { Name: 'Ada', Email: 'ada@example.com', Company: 'Engines', Message: text }
  for (const [label, value] of Object.entries(fields)) type(label, value)
}

async function send(reply) {
  rpc.mockResolvedValueOnce(reply)
  await press('Send Message')
  await screen.findByText(reply === RECEIVED ? 'Message sent!' : /could not confirm/)
}

beforeEach(() => {
  rpc.mockReset()
  listServices.mockResolvedValue({ data: { services }, error: null, status: 200 })
  openTab()
  write('First')
})

it('resumes an unanswered message in a new tab, and no more once it is answered', async () => {
  await send(LOST)
  expect(screen.getByRole('alert')).toHaveTextContent(/still here.*If you change your message/)
  openTab()
  expect(screen.getByRole('status')).toHaveTextContent('may not have reached us')
  expect(message()).toHaveValue('First')
  await send(RECEIVED)
  expect(secrets().size).toBe(1)

  openTab()
  expect(message()).toHaveValue('')
  expect(screen.queryByRole('status')).toBeNull()
})

it('replaces it with a correction, says so, and gives the next message its own secret', async () => {
  await send(LOST)
  type('Message', 'Corrected')
  await send(RECEIVED)
  expect(screen.getByRole('status')).toHaveTextContent('replaces the one you sent before')
  expect(rpc.mock.lastCall[1]).toMatchObject({ message: 'Corrected', amend: true })
  expect(secrets().size).toBe(1)

  write('Second')
  await send(RECEIVED)
  expect(secrets().size).toBe(2)
})

it('lets no other tab overwrite a message that has been answered', async () => {
  await send(LOST)
  type('Message', 'About something else')
  const first = openTab()
  await send(RECEIVED)

  openTab(first)
  expect(message()).toHaveValue('About something else')
  await send(RECEIVED)
  expect(secrets().size).toBe(2)
})

it('sends two messages from a tab and its duplicate', async () => {
  const duplicate = { ...sessionStorage }
  await send(RECEIVED)
  openTab(duplicate)
  type('Message', 'Second')
  await send(RECEIVED)
  expect(secrets().size).toBe(2)
})

it('does not resume a message that was refused', async () => {
  await send(REFUSED)
  openTab()
  expect(message()).toHaveValue('')
})

it('offers the database’s services, and none before they come', async () => {
  openTab()
  expect(options()).toEqual(['Select a service'])
  await screen.findByRole('option', { name: 'Payroll' })
  expect(options()).toEqual(['Select a service', 'Payroll', 'Other/Not Sure'])
})

it('keeps a draft’s service through a reload, and sends it even if the list never comes', async () => {
  await screen.findByRole('option', { name: 'Payroll' })
  type(/Service of interest/, 'payroll')
  openTab({ ...sessionStorage })
  await screen.findByRole('option', { name: 'Payroll', selected: true })

  listServices.mockResolvedValue(LOST)
  openTab({ ...sessionStorage })
  await screen.findByRole('option', { name: /didn’t load/ })
  await send(RECEIVED)
  expect(rpc.mock.lastCall[1]).toMatchObject({ service_interest: 'payroll', message: 'First' })
})

it.each([
  [REFUSED.error, 'Too many messages'],
  [{ code: 'PT400', hint: 'too_long', details: 'company' }, 'shorten the field “Company”'],
  [{ code: 'PT400', hint: 'invalid', details: 'secret' }, 'went wrong on our side'],
  [{ code: '53100', message: 'Disk full' }, 'went wrong on our side'],
])('words the failure %j from its reason', async (error, words) => {
  await send({ data: null, error, status: error.hint ? 400 : 500 })
  expect(screen.getByRole('alert')).toHaveTextContent(words)
})
