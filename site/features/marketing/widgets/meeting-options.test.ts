import { describe, expect, it } from 'vitest'
import { FIRST_CHOICE, readChoice } from './choice'
import { meetingOptions } from './meeting-options'
import { writeSnippet } from './snippets'

const named = (id) => ({ id, name: id.toUpperCase() })
const type = (id, hosts, assignment = 'any') => ({ ...named(id), hosts: hosts.map(named), assignment })
const form = (meeting_types, problem = null) => ({ meeting_types, problems: { meeting_type: problem } })
const LISTED = [type('intro', ['ada', 'ben']), type('workshop', ['ada', 'cy'], 'all')]

const optionsFor = (search, forms) =>
  meetingOptions(readChoice(search), new Map(Object.entries(forms)) as never)
const ids = (items) => items.map(({ id }) => id)

describe('what a snippet can be fixed to', () => {
  it('is nothing for a firm with one type and one host', () => {
    const only = form([type('consultation', ['ada'])])
    expect(optionsFor('', { '': only })).toMatchObject({ types: [], hosts: [], note: undefined })
  })

  it('includes a type that is offered only by its link, with its own hosts', () => {
    const { types, hosts } = optionsFor('meeting-type=vip', {
      '': form(LISTED),
      vip: form([type('vip', ['cy', 'di'])]),
    })
    expect([ids(types), ids(hosts)]).toEqual([
      ['intro', 'workshop', 'vip'],
      ['cy', 'di'],
    ])
  })

  it('keeps what the address names while the backend has not answered', () => {
    expect(optionsFor('meeting-type=vip&host=cy', {}).chosen).toEqual({ 'meeting-type': 'vip', host: 'cy' })
  })

  it.each([
    ['meeting-type=old', { old: form(LISTED, 'removed') }, '', 'noSuchType'],
    ['meeting-type=review', { review: form(LISTED, 'clients_only') }, 'review', 'clientsOnly'],
    ['meeting-type=workshop&host=ada', {}, 'workshop', 'noSuchHost'],
  ])('says what becomes of %s', (search, forms, id, note) => {
    expect(optionsFor(search, { '': form(LISTED), ...forms })).toMatchObject({
      chosen: { 'meeting-type': id, host: '' },
      note,
    })
  })

  it('is never anything but an id', () => {
    expect(readChoice('meeting-type="><b>&host=a%0Ab')).toEqual(FIRST_CHOICE)
  })
})

describe('a snippet with a type and a host', () => {
  const site = { origin: 'https://firm.example', supabaseUrl: 'url', supabaseKey: 'key' }
  const write = (format, search = '') =>
    writeSnippet(format, readChoice(`meeting-type=intro&host=ada&${search}`), site)

  it.each([
    ['html', 'mode=popup', 'meeting-type="intro"\n  host="ada"\n  mode="popup"'],
    ['loader', 'mode=floating', '&meeting-type=intro&host=ada&mode=floating'],
    ['iframe', '', 'src="https://firm.example/book?meeting-type=intro&host=ada&lang=en"'],
    ['link', 'lang=de', 'https://firm.example/book?meeting-type=intro&host=ada&lang=de'],
    ['react', '', 'meetingType="intro"\n      host="ada"'],
  ])('names both as %s', (format, search, expected) => {
    expect(write(format, search)).toContain(expected)
  })

  it.each([
    ['personal calendar confirm', 'min-height:680px'],
    ['service calendar personal confirm', 'min-height:clamp(680px,'],
    ['calendar personal confirm', 'min-height:clamp(770px,'],
  ])('reserves room for the first of the steps %s', (steps, expected) => {
    expect(writeSnippet('html', { ...readChoice('host=ada'), steps }, site)).toContain(expected)
  })

  it('names neither for another widget', () => {
    expect(write('html', 'widget=client-login')).not.toMatch(/intro|ada/)
  })
})
