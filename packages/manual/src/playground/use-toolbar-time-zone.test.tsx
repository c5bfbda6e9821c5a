import { act, renderHook } from '@testing-library/react'
import { Channel } from 'storybook/internal/channels'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { expect, it } from 'vitest'
import { useToolbarTimeZone } from './use-toolbar-time-zone'

it('starts with the zone chosen before the page opened, and follows the toolbar', async () => {
  const channel = new Channel({})
  channel.emit(GLOBALS_UPDATED, { globals: { timeZone: 'Europe/Paris' } })
  const { result } = renderHook(() => useToolbarTimeZone(channel))
  expect(result.current).toBe('Europe/Paris')
  await act(async () => channel.emit(GLOBALS_UPDATED, { globals: { timeZone: 'Asia/Kolkata' } }))
  expect(result.current).toBe('Asia/Kolkata')
})
