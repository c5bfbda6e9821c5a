import { act, renderHook, waitFor } from '@testing-library/react'
import { MemoryRouter, useLocation, useNavigate } from 'react-router'
import { expect, it } from 'vitest'
import { useChoice } from './use-choice'

function usePage() {
  const [choice, change] = useChoice()
  return { choice, change, search: useLocation().search, navigate: useNavigate() }
}

it('shows a choice before the address has it, and lets a link override it', async () => {
  const { result } = renderHook(usePage, { wrapper: MemoryRouter })
  act(() => result.current.change({ color: '#112233' }))
  expect(result.current).toMatchObject({ choice: { color: '#112233' }, search: '' })
  act(() => result.current.change({ mode: 'popup' }))
  await waitFor(() => expect(result.current.search).toMatch(/popup.*112233/))

  await act(() => result.current.navigate('?theme=dark'))
  expect(result.current.choice).toMatchObject({ theme: 'dark', mode: 'inline', color: 'Ours' })
})
