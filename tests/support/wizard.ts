import { expect, type Locator, type Page } from '@playwright/test'
import { uniqueEmail } from './clients'
import type { Product } from './product'

/** A page, a frame or one element: wherever a wizard is. */
type Scope = Pick<Page | Locator, 'getByRole' | 'getByLabel' | 'getByText' | 'locator'>

export const visitor = (overrides = {}) => ({
  firstName: 'Ada',
  lastName: 'Lovelace',
  email: uniqueEmail(),
  phone: '(202) 555-0143',
  businessName: 'Analytical Engines',
  notes: '',
  service: 'Automation Services',
  ...overrides,
})

export type Visitor = ReturnType<typeof visitor>

/** The two lines that a page's owner pastes. */
export const snippet = (product: Pick<Product, 'url'>, attributes = '') =>
  `<script type="module" src="${product.url}/embed/v1/booking-wizard.js"></script>\n<smb-booking-wizard ${attributes}></smb-booking-wizard>`

export const heading = (scope: Scope, name: string) => scope.getByRole('heading', { name, exact: true })
export const press = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true }).click()
export const openDays = (scope: Scope) => scope.locator('[role=gridcell] button:enabled')
export const times = (scope: Scope) => scope.locator('[part~=time]:visible')

export async function fillPersonal(scope: Scope, who: Visitor) {
  await scope.getByLabel('First name').fill(who.firstName)
  await scope.getByLabel('Last name').fill(who.lastName)
  await scope.getByLabel('Email', { exact: true }).fill(who.email)
  await scope.getByLabel('Phone').fill(who.phone)
}

/** Steps 1 and 2. */
export async function reachService(scope: Scope, who: Visitor) {
  await fillPersonal(scope, who)
  // A prerendered form ignores Next until its script has run.
  await expect(async () => {
    if (await heading(scope, 'Personal Information').isVisible()) await press(scope, 'Next')
    await expect(heading(scope, 'Business Information')).toBeVisible({ timeout: 1000 })
  }).toPass()
  await scope.getByLabel('Business name').fill(who.businessName)
  await scope.getByLabel('Notes').fill(who.notes)
  await press(scope, 'Next')
}

/** Steps 1 to 3. */
export async function reachCalendar(scope: Scope, who: Visitor) {
  await reachService(scope, who)
  await scope.getByLabel(who.service).check()
  await press(scope, 'Next')
  await expect(heading(scope, 'Select Appointment Slots')).toBeVisible()
}

/** Opens a whole day that is days away, so that no time on it passes during a test. `back` counts from the last. */
export async function openLateDay(scope: Scope, back = 0) {
  await openDays(scope).first().waitFor()
  const turn = async (name: string) => {
    const button = scope.getByRole('button', { name })
    if (await button.isEnabled()) await button.click()
  }
  await turn('Next month')
  await turn('Next month')
  let count = await openDays(scope).count()
  if (back >= count) {
    back -= count
    await turn('Previous month')
    count = await openDays(scope).count()
  }
  await openDays(scope)
    .nth(count - 1 - back)
    .click()
}

export async function addTimes(scope: Scope, indexes = [0], back = 0) {
  await openLateDay(scope, back)
  for (const index of indexes) await times(scope).nth(index).click()
  await press(scope, 'Add Selected Slot')
}

/** Steps 1 to 4, ending on the review. */
export async function reachReview(scope: Scope, who: Visitor, indexes = [0]) {
  await reachCalendar(scope, who)
  await addTimes(scope, indexes)
  await press(scope, 'Next')
  await expect(heading(scope, 'Review Your Information')).toBeVisible()
}

/** All five steps, ending on the thanks. */
export async function book(scope: Scope, who = visitor(), indexes = [0]) {
  await reachReview(scope, who, indexes)
  await press(scope, 'Submit')
  await expect(heading(scope, 'Thank You!')).toBeVisible()
  // The thanks that show before a redirect have no buttons.
  await scope.locator('[part~=thank-you] [part~=actions]').waitFor({ state: 'attached' })
  return who
}

export const shownPassword = (scope: Scope) => scope.locator('[part~=credentials] code')

export async function storedRequests(product: Pick<Product, 'asService'>, email: string) {
  const { data } = await product.asService().from('customers').select().eq('email', email).throwOnError()
  return data
}
