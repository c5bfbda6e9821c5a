import type { Availability } from '../backend/booking-backend'
import type { Fetched } from './fetched'

export type OpenSlots = Fetched<Availability>

export const booksAtOnce = (openSlots: OpenSlots): boolean =>
  openSlots.status === 'ready' && openSlots.mode === 'instant'

/** The chosen times that are still on offer, in their order. An instant may be written in more than one way. */
export function stillOpen(chosen: readonly string[], open: readonly string[]): string[] {
  return chosen.filter(
    (slot) => open.includes(slot) || open.some((other) => Date.parse(other) === Date.parse(slot)),
  )
}

/**
 * The choice after a time is pressed, or `'full'` if it has no room. A chosen time is taken out again, and one
 * that has closed gives up its place. Where only one may be chosen, the pressed time replaces it.
 */
export function pressSlot(
  chosen: readonly string[],
  slot: string,
  { max, open }: { max: number; open: readonly string[] },
): string[] | 'full' {
  if (max === 1) return [slot]
  if (chosen.includes(slot)) return chosen.filter((other) => other !== slot)
  const kept = stillOpen(chosen, open)
  return kept.length < max ? [...kept, slot] : 'full'
}
