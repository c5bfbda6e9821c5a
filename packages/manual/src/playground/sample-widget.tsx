import '@smb-consult/booking-wizard/element'
import { createMemoryBackend as createBookingBackend } from '@smb-consult/booking-wizard/memory-backend'
import '@smb-consult/case-studies/element'
import { categories, logos, studies } from '@smb-consult/case-studies/stories/samples'
import { createMemoryBackend as createLoginBackend } from '@smb-consult/client-login'
import '@smb-consult/client-login/element'
import { ADA } from '@smb-consult/client-login/stories/scene'
import { renderElement } from '@smb-consult/kit/stories/render-element'
import { DocsContext } from '@storybook/addon-docs/blocks'
import { useContext, type ReactElement } from 'react'
import { useToolbarTimeZone } from './use-toolbar-time-zone'

const SAMPLES: Record<string, object> = {
  // The calendar comes first because it shows the most colours.
  'smb-booking-wizard': {
    backend: createBookingBackend(),
    steps: 'calendar personal business service confirm',
  },
  'smb-client-login': { backend: createLoginBackend({ accounts: [ADA] }) },
  'smb-case-studies': { data: { studies, categories, logos } },
}

export function SampleWidget({ tag, theme }: { tag: string; theme: string }): ReactElement {
  const timeZone = useToolbarTimeZone(useContext(DocsContext).channel)
  return renderElement(tag, { ...SAMPLES[tag], theme, ...(tag === 'smb-booking-wizard' && { timeZone }) })
}
