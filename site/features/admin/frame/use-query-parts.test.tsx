import { act, renderHook } from '@testing-library/react'
import { MemoryRouter } from 'react-router'
import { expect, it } from 'vitest'
import { useQueryParts } from './use-query-parts'

it('keeps a change when a second is made before the address has caught up', () => {
  const { result } = renderHook(useQueryParts, {
    wrapper: ({ children }) => (
      <MemoryRouter initialEntries={['/?stage=new&host=ben']}>{children}</MemoryRouter>
    ),
  })
  const [, change] = result.current
  act(() => {
    change('search', 'Ada')
    change('stage', '')
  })
  expect(result.current[0].toString()).toBe('host=ben&search=Ada')
})
