import type { ReactElement } from 'react'
import { slowStart } from '../../content/errors'
import { FirmEmail } from '../firm-email'
import { useHydrated } from '../use-hydrated'

/** For a page that is no use without its scripts. They may never come, so a style sheet shows this after a while. */
export function SlowStart(): ReactElement | null {
  if (useHydrated()) return null
  return (
    <div className="slow-start with-script" role="status" data-nosnippet="">
      {slowStart} <FirmEmail />.
    </div>
  )
}
