import { TZDate } from '@date-fns/tz'
import { format } from 'date-fns'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { dayOf, groupByDay } from './open-days'

const QUARTER_HOUR = 900_000
const quarterHours = (from, length) =>
  Array.from({ length }, (_, index) => new Date(Date.parse(from) + index * QUARTER_HOUR).toISOString())

function expectSameAsDateFns(slots, timeZone) {
  const filed = [...groupByDay(slots, { locale: 'en-US', timeZone })].flatMap(([day, { name, times }]) =>
    times.map(({ slot, label }) => `${slot} ${day} ${name} ${label}`),
  )
  expect(filed).toEqual(
    slots.map((slot) => `${slot} ${format(new TZDate(slot, timeZone), 'yyyy-MM-dd EEEE, MMMM d h:mm a')}`),
  )
}

it('files Friday afternoon in New York under Saturday for Auckland', () => {
  const slot = '2027-01-15T21:00:00.000Z'
  expect([...groupByDay([slot], { locale: 'en-US', timeZone: 'Pacific/Auckland' })]).toMatchObject([
    ['2027-01-16', { name: 'Saturday, January 16', times: [{ slot, label: '10:00 AM' }] }],
  ])
  expect(dayOf(slot, 'Pacific/Auckland')).toBe('2027-01-16')
})

it('gives every slot the day and the time that date-fns gives it, in any zone', () => {
  const halfHour = fc
    .integer({ min: 0, max: 48 * 730 })
    .map((n) => new Date(Date.UTC(2027, 0) + n * 2 * QUARTER_HOUR).toISOString())
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'))
  fc.assert(
    fc.property(fc.uniqueArray(halfHour, { maxLength: 30 }), zone, (slots, timeZone) =>
      expectSameAsDateFns(slots.sort(), timeZone),
    ),
    { seed: 20270314, numRuns: 150 },
  )
})

it.each([
  ['America/New_York', '2027-03-13'],
  ['America/New_York', '2027-11-06'],
  ['America/St_Johns', '2027-11-06'],
  ['Europe/London', '2027-10-30'],
  // The clocks go back at midnight, by half an hour, and at midnight in UTC.
  ['America/Santiago', '2027-04-03'],
  ['Australia/Lord_Howe', '2027-04-02'],
  ['Asia/Jerusalem', '2027-03-25'],
])('follows the clocks of %s as they change after %s', (timeZone, from) => {
  expectSameAsDateFns(quarterHours(from, 3 * 96), timeZone)
})

it('keeps the key of a time of day after the clocks have changed', () => {
  const slots = ['2027-11-05T13:00:00.000Z', '2027-11-08T14:00:00.000Z']
  const [friday, monday] = groupByDay(slots, { locale: 'en-US', timeZone: 'America/New_York' }).values()
  expect(monday.times[0]).toEqual({ ...friday.times[0], slot: slots[1] })
})

it('gives the two halves of a repeated hour their own keys', () => {
  const slots = quarterHours('2027-11-07T05:00Z', 8)
  const { times } = groupByDay(slots, { locale: 'en-US', timeZone: 'America/New_York' }).get('2027-11-07')
  expect(new Set(times.map(({ label }) => label)).size).toBe(4)
  expect(new Set(times.map(({ key }) => key)).size).toBe(8)
})
