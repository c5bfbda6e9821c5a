import { BookingWizard } from '@smb-consult/booking-wizard'
import { createMemoryBackend } from '@smb-consult/booking-wizard/memory-backend'
import { queryAllByRole, render, screen } from '@testing-library/react'
import userEvent, { PointerEventsCheckLevel } from '@testing-library/user-event'
import { StrictMode } from 'react'

/** Tuesday 12 January 2027, 10:30 in New York. */
export const now = () => new Date('2027-01-12T15:30:00Z')

export const ADA = {
  firstName: 'Ada',
  lastName: 'Lovelace',
  email: 'ada@example.com',
  phone: '202 555 0143',
  businessName: 'Analytical Engines',
  serviceInterest: 'gtm',
}

// Working out styles is slow in jsdom, and these tests load none.
export const user = userEvent.setup({ delay: null, pointerEventsCheck: PointerEventsCheckLevel.Never })

/** Working out a name is slow too, and a month has many buttons. So it is done only where the text could match. */
function isNamed(button, name) {
  const text = button.getAttribute('aria-label') ?? button.textContent.trim()
  if (typeof name === 'string' && !name.startsWith(text)) return false
  return queryAllByRole(button.parentElement, 'button', { name, hidden: true }).includes(button)
}

export const press = async (name) =>
  user.click(await screen.findByText((_, button) => isNamed(button, name), { selector: 'button' }))

export function showWizard({ backend = createMemoryBackend({ now }), ...props } = {}) {
  const wizard = <BookingWizard backend={backend} timeZone="America/New_York" {...props} />
  return { backend, ...render(wizard, { wrapper: StrictMode }) }
}

export async function showCalendar(props = {}) {
  const shown = showWizard({ prefill: ADA, ...props })
  for (let step = 1; step < 4; step++) await press('Next')
  return shown
}

export async function addTime(day = 'Friday, January 15, 2027', time = '4:00 PM') {
  for (const name of [day, time, 'Add Selected Slot']) await press(name)
}

export async function showReview(props = {}) {
  const shown = await showCalendar(props)
  await addTime()
  await press('Next')
  return shown
}
