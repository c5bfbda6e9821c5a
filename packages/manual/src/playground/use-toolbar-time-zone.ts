import { useCallback, useSyncExternalStore } from 'react'
import type { Channel } from 'storybook/internal/channels'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'

/** The zone in Storybook's toolbar. A page with no story has no context to read it from, so it follows the channel. */
export function useToolbarTimeZone(channel: Pick<Channel, 'on' | 'off' | 'last'>): string | undefined {
  const subscribe = useCallback(
    (onChange: () => void) => {
      // The channel tells its listeners before it records an event for `last`.
      const follow = (): void => queueMicrotask(onChange)
      channel.on(GLOBALS_UPDATED, follow)
      return () => channel.off(GLOBALS_UPDATED, follow)
    },
    [channel],
  )
  return useSyncExternalStore(subscribe, () => channel.last(GLOBALS_UPDATED)?.[0].globals.timeZone)
}
