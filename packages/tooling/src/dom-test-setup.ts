import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterEach } from 'vitest'

// jsdom has no layout, so it has no scrolling either. Browser tests cover that.
Element.prototype.scrollIntoView = () => {}

// jsdom is slow to draw all 400 zones. Browser tests get the whole list.
const { supportedValuesOf } = Intl
Intl.supportedValuesOf = (key) =>
  supportedValuesOf(key).filter(
    (value) => key !== 'timeZone' || /Auckland|Berlin|Chicago|New_York/.test(value),
  )

// Only a failing test waits this long. A busy machine can take seconds to load a lazy chunk.
configure({ asyncUtilTimeout: 20_000 })

afterEach(() => {
  cleanup()
  sessionStorage.clear()
  localStorage.clear()
})
