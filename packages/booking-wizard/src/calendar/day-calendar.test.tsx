import { render, screen } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { user } from '../../../../tests/support/wizard-in-dom'
import { DayCalendar } from './day-calendar'

const DAYS = ['2027-01-28', '2027-01-29', '2027-02-01', '2027-03-02']
const m = { changeMonth: 'Change month', previousMonth: 'Previous month', nextMonth: 'Next month' }

function show(first = {}) {
  const onChange = vi.fn()
  const calendar = (props) => (
    <DayCalendar openDays={DAYS} today="2027-01-27" locale="en-US" {...{ m, onChange, ...first, ...props }} />
  )
  const { rerender } = render(calendar())
  return { onChange, change: (props) => rerender(calendar(props)) }
}

const month = () => screen.getByRole('status').textContent
const button = (name) => screen.getByRole('button', { name })

it('has one tab stop among its days, and takes the focus into the next month', async () => {
  const { onChange } = show()
  await user.keyboard('{Tab}{Tab}')
  expect(button('Thursday, January 28, 2027')).toHaveFocus()
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}')
  expect(month()).toBe('February 2027')
  expect(button('Monday, February 1, 2027')).toHaveFocus()
  expect(onChange.mock.calls).toEqual([['2027-02-01']])
  await user.keyboard('{ArrowLeft}{ArrowLeft}{Tab}')
  expect(document.body).toHaveFocus()
})

it('opens at the chosen day, and stops at the last open month with the focus kept', async () => {
  show({ value: '2027-02-01' })
  expect(screen.getByRole('gridcell', { selected: true })).toHaveTextContent('1')
  await user.dblClick(button('Next month'))
  expect(month()).toBe('March 2027')
  expect(button('Next month')).toHaveAttribute('aria-disabled', 'true')
  expect(button('Next month')).toHaveFocus()
  await user.click(button('Previous month'))
  expect(month()).toBe('February 2027')
})

it('keeps the focus on a day that closes, but lets nobody choose it', async () => {
  const { onChange, change } = show()
  await user.keyboard('{Tab}{Tab}{ArrowRight}')
  change({ openDays: ['2027-01-28'] })
  await user.keyboard('{Enter}')
  expect(onChange).not.toHaveBeenCalled()
  await user.keyboard('{ArrowLeft}')
  expect(button('Thursday, January 28, 2027')).toHaveFocus()
  expect(button('Friday, January 29, 2027')).toBeDisabled()
})

it('moves the focus to an open day when its whole month closes', async () => {
  const { change } = show()
  await user.keyboard('{Tab}{Tab}{ArrowRight}')
  change({ openDays: DAYS.slice(2) })
  expect(button('Monday, February 1, 2027')).toHaveFocus()
})

it('tells a screen reader which day is today', () => {
  show()
  expect(screen.getByRole('button', { current: 'date' })).toHaveAccessibleName('Wednesday, January 27, 2027')
})

it('leaves a month that is no longer on offer', () => {
  const { change } = show({ value: '2027-03-02' })
  change({ openDays: DAYS.slice(0, 3) })
  expect(month()).toBe('February 2027')
  change({ openDays: [] })
  expect(month()).toBe('January 2027')
})

it('starts the week as the language does', () => {
  show({ locale: 'de' })
  expect(screen.getByRole('grid', { name: 'Januar 2027' }).querySelector('th')).toHaveTextContent('Mo')
})
