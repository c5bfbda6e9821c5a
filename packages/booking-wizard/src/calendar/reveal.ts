import { scrollBehavior } from '@smb-consult/kit/ui/scroll-behavior'

/**
 * On a phone the times are below the calendar and the list is below them, often out of sight.
 * Call it after the paint, since a scroll before it makes the browser prepare the frame in two rounds.
 */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() })
}
