import { expect, it } from 'vitest'
import { pressSlot, stillOpen } from './slots'

const [a, b, c] = ['14', '15', '16'].map((hour) => `2027-01-15T${hour}:00:00.000Z`)

it.each([
  ['joins the end, whatever its hour', [b], a, 2, [a, b, c], [b, a]],
  ['is taken out if it was chosen', [a, b], a, 2, [a, b, c], [b]],
  ['is refused past the limit', [a, b], c, 2, [a, b, c], 'full'],
  ['takes the room of a time that has closed', [a, b], c, 2, [b, c], [b, c]],
  ['replaces the only choice', [a], b, 1, [a, b, c], [b]],
  ['stays the only choice on a double tap', [a], a, 1, [a, b, c], [a]],
])('a pressed time %s', (_, chosen, slot, max, open, expected) => {
  expect(pressSlot(chosen, slot, { max, open })).toEqual(expected)
})

it('knows an open time however it is written', () => {
  expect(stillOpen(['2027-01-15T09:00:00-05:00', b], [a, c])).toEqual(['2027-01-15T09:00:00-05:00'])
})
