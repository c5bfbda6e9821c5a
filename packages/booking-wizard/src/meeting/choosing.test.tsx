import { cleanup, screen, waitFor } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import {
  ADA,
  addTime,
  now,
  press,
  showReview,
  showWizard,
  user,
} from '../../../../tests/support/wizard-in-dom'
import { createMemoryBackend } from '../backend/memory-backend'
import { BookingWizard } from '../booking-wizard'
import { en as m } from '../locales/en'
import { keepSentDraft, writeDraft } from '../model/draft-storage'
import { teamTypes } from '../stories/team'

const FRIDAY_4PM = '2027-01-15T21:00:00.000Z'
const LOST = { ok: false, reason: 'unreachable', message: '' }

const createTeam = (meetingTypes = teamTypes()) => createMemoryBackend({ now, meetingTypes })
const choose = async (name) => user.click(await screen.findByLabelText(new RegExp(`^${name}`)))
const part = (name) => document.querySelector(`[part~=${name}]`)
const shows = (text) => screen.findByText(text)

async function pressAll(...names) {
  for (const name of names) await press(name)
}

async function showService(props = {}) {
  const shown = showWizard({ prefill: ADA, backend: createTeam(), ...props })
  await pressAll('Next', 'Next')
  return shown
}

async function reviewChoices(choices, props = {}) {
  const shown = await showService(props)
  for (const name of choices) await choose(name)
  await press('Next')
  await addTime()
  await press('Next')
  return shown
}

describe('a firm with one type', () => {
  it('is asked for its times without a service, and mentions no type', async () => {
    const backend = createMemoryBackend({ now })
    const listOpenSlots = vi.spyOn(backend, 'listOpenSlots')
    await showReview({ backend })
    expect(listOpenSlots).toHaveBeenLastCalledWith({ meetingType: 'consultation' })
    expect(screen.queryByText(m.meeting)).toBeNull()
    expect(part('instant')).toBeNull()
    await press('Submit')
    await shows(m.thankYou)
    expect(screen.queryByText(m.meeting)).toBeNull()
  })

  it('gets what the page fixes as it is, if its backend has no form', async () => {
    const { getBookingForm: _, ...backend } = createTeam()
    await showReview({ backend, meetingType: 'workshop', host: 'ben' })
    await press('Submit')
    await shows(m.thankYou)
    expect(backend.requests).toMatchObject([{ meetingType: 'workshop', host: 'ben' }])
  })
})

describe('several types', () => {
  it('ask for a type and then a place, which the review and the thanks repeat after a reload', async () => {
    const { backend } = await showService()
    await shows(m.meetingType)
    await press('Next')
    expect(screen.getByText(m.meetingTypeError)).toBeInTheDocument()
    expect(screen.getByLabelText(/^Intro call/)).toHaveFocus()
    await choose('Strategy workshop')
    expect(screen.queryByRole('alert')).toBeNull()
    await press('Next')
    expect(screen.getByText(m.placeError)).toBeInTheDocument()
    await choose('In person')
    await press('Next')
    await addTime()
    await press('Next')

    cleanup()
    showWizard({ prefill: ADA, backend })
    const said = /Strategy workshop90 minutes.*Anna Berg and Ben Okafor.*In person12 Harbour Street/
    await waitFor(() => expect(part('review')).toHaveTextContent(said))
    await press('Submit')
    await shows(m.thankYou)
    expect(part('times')).toHaveTextContent(said)
    expect(backend.requests).toMatchObject([{ meetingType: 'workshop', place: 'office' }])
  })

  it('say that Submit books an instant one, and name its host once that is stored', async () => {
    await reviewChoices(['Intro call'])
    expect(part('instant')).toHaveTextContent(m.instantReview)
    expect(part('review')).toHaveTextContent(m.anyHost)
    await press('Back')
    await shows(m.instantCalendar)
    await pressAll('Next', 'Submit')
    await shows(m.booked(ADA.email))
    expect(part('times')).toHaveTextContent('WithBen Okafor')
  })

  it.each(['Automation Services', 'Strategy workshop'])('mark a time that %s rules out', async (change) => {
    const backend = createTeam()
    await backend.saveRequest({ ...ADA, notes: '', serviceInterest: 'tech', slots: [FRIDAY_4PM] })
    await reviewChoices(['Intro call'], { backend })
    await press('Edit Meeting')
    await choose(change)
    await press('Next')
    await shows(m.slotsRuledOut)
    await press('Next')
    expect(part('selected-slot')).toHaveTextContent(m.slotClosed)
  })

  it('lead back to the review when only the place changes', async () => {
    await reviewChoices(['Strategy workshop', 'In person'])
    await press('Edit Where')
    await choose('Phone call')
    await press('Next')
    expect(part('review')).toHaveTextContent(m.weCall)
  })

  it('are put to a visitor whose draft is older than they are', async () => {
    writeDraft('0', { step: 'confirm', edits: ADA, slots: [FRIDAY_4PM] })
    showWizard({ backend: createTeam() })
    await choose('Intro call')
    await pressAll('Next', 'Next')
    expect(part('review')).toHaveTextContent(/Ada Lovelace.*Intro call.*January 15/)
  })

  it('let an older unanswered request go again as it was', async () => {
    const keys = { secret: 'a'.repeat(64), editKey: 'b'.repeat(64) }
    keepSentDraft('0', { step: 'confirm', edits: ADA, slots: [FRIDAY_4PM], keys })
    const { backend } = showWizard({ backend: createTeam() })
    await press('Submit')
    await shows(m.thankYou)
    expect(backend.requests).toMatchObject([{ ...keys, meetingType: undefined }])
  })

  it('offer a retry, and no times, while they can’t be loaded', async () => {
    const backend = createTeam()
    const getBookingForm = vi.spyOn(backend, 'getBookingForm').mockResolvedValue(LOST)
    await showService({ backend })
    await shows(m.formFailed)
    await press('Next')
    await shows(m.slotsFailed)
    getBookingForm.mockRestore()
    await press(m.retry)
    await shows(m.meetingType)
  })
})

describe('a fixed type or host', () => {
  it.each([
    ['personal service calendar confirm', ['Next']],
    ['personal calendar confirm', ['Next']],
    ['service personal calendar confirm', []],
    ['calendar personal confirm', []],
    ['personal confirm', []],
  ])('is described once with the steps %s', async (steps, presses) => {
    showWizard({ prefill: ADA, backend: createTeam(), meetingType: 'consultation', steps: steps.split(' ') })
    await shows('Intro call')
    if (presses.length) expect(screen.queryByText(/^Tell us where the work/)).toBeNull()
    await pressAll(...presses)
    expect(await screen.findAllByText(/^Tell us where the work/)).toHaveLength(1)
  })

  it('shows from the first step, and is what is booked', async () => {
    const { backend } = showWizard({
      prefill: ADA,
      backend: createTeam(),
      meetingType: 'Consultation',
      host: 'anna',
    })
    await waitFor(() => expect(part('meeting')).toHaveTextContent('Intro call 20 minutes · With Anna Berg'))
    await pressAll('Next', 'Next', 'Next')
    await addTime()
    await pressAll('Next', 'Submit')
    await shows(m.thankYou)
    expect(backend.requests).toMatchObject([{ meetingType: 'consultation', host: 'anna' }])
  })

  it.each([
    [{ meetingType: 'audit' }, m.typeRemoved],
    [{ meetingType: 'check-in' }, m.typeForClients],
  ])('tells the visitor why %o can’t be had', async (props, text) => {
    await showService(props)
    expect(await shows(text)).toBeInTheDocument()
    expect(screen.getByLabelText(/^Intro call/)).not.toBeChecked()
  })

  it('is reported in the console alone if it is unknown', async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {})
    await showService({ meetingType: 'wrokshop', host: 'nobody' })
    await shows(m.meetingType)
    expect(error.mock.calls.join()).toMatch(/meeting-type "wrokshop".*host "nobody"/)
    expect(part('notice')).toBeNull()
    error.mockRestore()
  })

  it('has a draft of its own', async () => {
    const { backend } = await reviewChoices(['In person'], { meetingType: 'workshop' })
    cleanup()
    const { rerender } = showWizard({ backend, meetingType: 'consultation' })
    await shows('Intro call')
    expect(screen.getByText(m.personalHeading)).toBeInTheDocument()
    rerender(<BookingWizard backend={backend} meetingType="workshop" />)
    await waitFor(() => expect(part('review')).toHaveTextContent('12 Harbour Street'))
  })
})

describe('a choice that goes before Submit', () => {
  it.each([
    ['meetingType', (type) => (type.removed = true), { meetingType: 'consultation', place: 'video' }],
    ['host', (type) => type.hosts.pop(), { meetingType: 'workshop', host: undefined }],
    ['place', (type) => type.places.splice(1), { meetingType: 'workshop', place: 'video' }],
  ])('is asked again, with all else kept: %s', async (name, remove, stored) => {
    const types = teamTypes()
    const onError = vi.fn()
    const props = { backend: createTeam(types), meetingType: 'workshop', host: 'ben', onError }
    const { backend } = await reviewChoices(['In person'], props)
    remove(types[1])
    await press('Submit')
    await shows(m[`${name}Gone`])
    expect(onError).toHaveBeenCalledWith({ code: 'not_found' })
    expect(backend.requests).toEqual([])

    await press('Next')
    await shows(m.selectedSlots(1, 2))
    await pressAll('Next', 'Submit')
    await shows(m.thankYou)
    expect(backend.requests).toMatchObject([{ ...ADA, ...stored, slots: [FRIDAY_4PM] }])
  })

  it('can’t replace a meeting that an unanswered Submit booked', async () => {
    const backend = createTeam()
    const { saveRequest } = backend
    vi.spyOn(backend, 'saveRequest').mockImplementationOnce((request) =>
      saveRequest(request).then(() => LOST),
    )
    await reviewChoices(['Intro call'], { backend })
    await press('Submit')
    await shows(m.saveUnanswered)
    await press('Edit Meeting')
    await choose('Strategy workshop')
    await press('Next')
    await addTime('Thursday, January 14, 2027', '9:00 AM')
    await pressAll('Next', 'Submit')
    await shows(m.requestOtherArrangement)
    expect(backend.requests).toMatchObject([{ meetingType: 'consultation' }])
  })
})
