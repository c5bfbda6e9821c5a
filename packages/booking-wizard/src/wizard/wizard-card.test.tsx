import { render, screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { now, press } from '../../../../tests/support/wizard-in-dom'
import { createMemoryBackend } from '../backend/memory-backend'
import { en } from '../locales/en'
import { INITIAL_STATE } from '../model/state'
import * as deferredCode from './deferred-code'
import { useWizard } from './use-wizard'
import { WizardCard } from './wizard-card'

function Card(setup) {
  return <WizardCard wizard={useWizard(setup)} m={en} />
}

/** Shows a state, as after a reload, with code that loads at the third try. */
async function showWithoutCode(state) {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const offline = new Error('offline')
  const load = vi.fn().mockRejectedValueOnce(offline).mockRejectedValueOnce(offline)
  const handedOver = { ...INITIAL_STATE, ...state }
  const importDeferredCode = load.mockResolvedValue(deferredCode)
  const { container } = render(
    <Card backend={createMemoryBackend({ now })} {...{ handedOver, importDeferredCode }} />,
  )
  // jsdom doesn't know that a form with `method="dialog"` goes nowhere.
  container.addEventListener('submit', (event) => event.preventDefault())
  expect(await screen.findByRole('alert')).toHaveTextContent(en.loadFailed)
  expect(document.body).toHaveFocus()
}

const expectFocusOn = (text) =>
  waitFor(() => expect(screen.getByText(text, { selector: '.smb-heading' })).toHaveFocus())

it('says that the request is in, with a retry and no empty form, when the thanks fail to load', async () => {
  const outcome = { email: 'ada@example.com', slots: [], account: 'none' }
  await showWithoutCode({ submission: { status: 'saved', outcome } })
  expect(screen.queryByRole('textbox')).toBeNull()
  await press('Try again')
  await expectFocusOn('We have received your request.')
  await press('Try again')
  await expectFocusOn('Thank You!')
})

it('gives the focus to a restored step that loads after a retry', async () => {
  await showWithoutCode({ draft: { ...INITIAL_STATE.draft, step: 'calendar' } })
  await press('Try again')
  await press('Try again')
  await expectFocusOn('Select Appointment Slots')
})
