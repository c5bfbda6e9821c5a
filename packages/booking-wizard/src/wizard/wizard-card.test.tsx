import { fireEvent, render, screen } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { enForm } from '../locales/en-form'
import { WizardCard } from './wizard-card'

it('says that the request is in, with a retry and no empty form, when the thanks fail to load', () => {
  const retryCode = vi.fn()
  const wizard = {
    steps: ['personal', 'confirm'],
    step: 'personal',
    submission: { status: 'saved' },
    code: null,
    retryCode,
  }
  render(<WizardCard wizard={wizard} m={enForm} />)
  expect(screen.getByText('We have received your request.')).toBeVisible()
  expect(screen.getByRole('alert')).toHaveTextContent(enForm.loadFailed)
  expect(screen.queryByRole('textbox')).toBeNull()
  fireEvent.submit(screen.getByRole('button', { name: enForm.retry }).form)
  expect(retryCode).toHaveBeenCalledOnce()
})
