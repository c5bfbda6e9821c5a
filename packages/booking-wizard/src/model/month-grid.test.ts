import { eachDayOfInterval, endOfMonth, endOfWeek, format, startOfWeek } from 'date-fns'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { dayAfterKey, weeksOf } from './month-grid'

it('lays out any month as date-fns does, whichever day starts the week', () => {
  const months = fc.integer({ min: 0, max: 1200 }).map((count) => new Date(2020, count, 1, 12))
  fc.assert(
    fc.property(months, fc.integer({ min: 0, max: 6 }), (first, weekStartsOn) => {
      const start = startOfWeek(first, { weekStartsOn })
      const days = eachDayOfInterval({ start, end: endOfWeek(endOfMonth(first), { weekStartsOn }) })
      const weeks = weeksOf(format(first, 'yyyy-MM'), weekStartsOn)
      expect(weeks.flat()).toEqual(days.map((day) => format(day, 'yyyy-MM-dd')))
      expect(weeks).toHaveLength(days.length / 7)
    }),
    { seed: 20270228, numRuns: 200 },
  )
})

// The 11th is a Monday. April has no open day.
const openDays = [
  ...['01-11', '01-13', '01-15', '01-17', '01-27', '01-31', '02-10', '02-26', '03-01', '05-03', '05-20'].map(
    (day) => `2027-${day}`,
  ),
  '2028-01-14',
]
const after = (keys, from, grid = {}) =>
  dayAfterKey({ key: keys.replace('Shift+', ''), shiftKey: keys.startsWith('Shift+') }, from, {
    openDays,
    firstWeekday: 1,
    isRightToLeft: false,
    ...grid,
  })

it.each([
  ['ArrowRight', '2027-01-13', '2027-01-15'],
  ['ArrowRight', '2027-01-31', '2027-02-10'],
  ['ArrowLeft', '2027-01-13', '2027-01-11'],
  ['ArrowLeft', '2027-01-11', '2027-01-11'],
  ['ArrowDown', '2027-01-13', '2027-01-27'],
  ['ArrowUp', '2027-02-10', '2027-01-27'],
  ['ArrowUp', '2027-01-15', '2027-01-15'],
  ['Home', '2027-01-15', '2027-01-11'],
  ['End', '2027-01-13', '2027-01-17'],
  ['PageDown', '2027-01-13', '2027-02-26'],
  ['PageDown', '2027-01-31', '2027-02-26'],
  ['PageDown', '2027-03-01', '2027-05-03'],
  ['PageDown', '2028-01-14', '2028-01-14'],
  ['PageUp', '2027-02-10', '2027-01-11'],
  ['PageUp', '2027-05-20', '2027-03-01'],
  ['Shift+PageDown', '2027-01-13', '2028-01-14'],
  ['Shift+PageUp', '2027-05-20', '2027-01-11'],
  ['Tab', '2027-01-13', undefined],
])('%s from %s leads to %s', (keys, from, to) => {
  expect(after(keys, from)).toBe(to)
})

it('follows the direction of the page, and the first day of its week', () => {
  expect(after('ArrowLeft', '2027-01-13', { isRightToLeft: true })).toBe('2027-01-15')
  expect(after('End', '2027-01-13', { firstWeekday: 0 })).toBe('2027-01-15')
})
