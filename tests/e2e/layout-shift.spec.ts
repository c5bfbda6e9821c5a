import { RESERVED } from '../../site/features/marketing/widgets/reserved-room'
import { EMBED_NAMES, LANGUAGES, snippetOf } from '../bench/measure/embeds'
import { layoutShift, SCREENS, SHIFT_LIMIT } from '../bench/measure/layout-shift'
import { expect, test } from '../support/fixtures'
import { call } from '../support/staff'
import { saveTeamFirm } from '../support/team-firm'
import { snippet } from '../support/wizard'

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport })

    for (const embed of EMBED_NAMES) {
      test(`${embed}: the host page holds still, in every language`, async ({ product, host, page }) => {
        for (const language of LANGUAGES) {
          const shift = await layoutShift({ product, host, page }, snippetOf(product.url, embed), language)
          expect.soft(shift, language).toBeLessThanOrEqual(SHIFT_LIMIT)
        }
      })
    }

    test('so it does whatever the page has fixed, and whichever step is first', async ({
      startPrivateProduct,
      host,
      page,
    }) => {
      const product = await startPrivateProduct()
      await saveTeamFirm(product.asService())
      const description = 'A first look at your business, and what we could do for it. '
        .repeat(9)
        .slice(0, 500)
      await call(product, 'save_meeting_type', {
        meeting_type: {
          id: 'consultation',
          description,
          hosts: ['anna'],
          step_minutes: 15,
          weekly_times: null,
        },
      })
      const details = `steps="personal calendar confirm" style="${RESERVED.tallWizard}"`
      const services = `steps="service personal calendar confirm" style="${RESERVED.listsFirst}"`
      const calendar = `steps="calendar personal confirm" style="${RESERVED.calendarFirst}"`
      for (const attributes of [
        `meeting-type="check-in" lang="de" ${details}`,
        `meeting-type="misspelt" ${details}`,
        ...[details, services].map((first) => `meeting-type="workshop" ${first}`),
        `meeting-type="consultation" host="ben" ${calendar}`,
        ...[details, services, calendar].map((first) => `meeting-type="consultation" ${first}`),
      ]) {
        const shift = await layoutShift({ product, host, page }, snippet(product, attributes))
        expect.soft(shift, attributes).toBeLessThanOrEqual(SHIFT_LIMIT)
      }
      await expect(page.getByText(description)).toBeVisible()
      await expect(page.locator('.smb-time').first()).toBeVisible()
    })
  })
}

test('the measure sees the shift of a snippet that reserves no room', async ({ product, host, page }) => {
  expect(await layoutShift({ product, host, page }, snippet(product))).toBeGreaterThan(SHIFT_LIMIT)
})
