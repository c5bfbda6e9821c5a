import { BookingWizard } from '@smb-consult/booking-wizard'
import '@smb-consult/booking-wizard/styles.css'
import type { ReactElement } from 'react'
import { useLocation, useNavigate } from 'react-router'
import texts from 'virtual:widget-texts/booking-wizard/form'
import { SlowStart } from '../../../components/errors/slow-start'
import { PageHeader } from '../../../components/page-header'
import { Section } from '../../../components/section'
import { useHydrated } from '../../../components/use-hydrated'
import { getStarted } from '../../../content/get-started'
import { firm } from '../../../site.config'
import { getSupabase } from '../../session/client'
import { differsFromSite, shownLanguage, SITE_LANGUAGE, withLanguage } from '../../session/language/languages'
import { readMeetingQuery } from './book-query'
import './booking.css'
import { bookingTitle } from './page-title'
import { useStepHistory } from './use-step-history'
import { wizardLinks } from './wizard-links'
import { WriteToUs } from '../../../components/write-to-us'

const MESSAGES = { ...texts, continueOnSite: getStarted.reload }

export function GetStartedPage(): ReactElement {
  const navigate = useNavigate()
  const { search } = useLocation()
  const stepHistory = useStepHistory()
  // The prerendered page knows no query.
  const query = useHydrated() ? search : ''
  const language = shownLanguage(new URLSearchParams(query).get('lang')) ?? SITE_LANGUAGE
  return (
    <Section tone="paper" compact>
      <div className="get-started">
        <PageHeader
          size="small"
          title={bookingTitle(readMeetingQuery(query).meetingType, SITE_LANGUAGE)}
          lead={getStarted.lead}
        />
        <div className="get-started-wizard">
          <noscript>
            <WriteToUs>{getStarted.withoutScript}</WriteToUs>
          </noscript>
          <BookingWizard
            {...stepHistory}
            {...readMeetingQuery(search)}
            supabase={getSupabase}
            links={{ ...wizardLinks, book: `/get-started${search}` }}
            lang={language}
            messages={differsFromSite(language) ? undefined : MESSAGES}
            contactEmail={firm.email}
            draftKey="get-started"
            onRedirect={() => void navigate(withLanguage('/get-started/thank-you', language))}
          />
        </div>
        <aside className="get-started-next" aria-labelledby="what-next">
          <h2 id="what-next" className="eyebrow">
            {getStarted.nextTitle}
          </h2>
          <ol>
            {getStarted.next.map(({ title, text }) => (
              <li key={title}>
                <strong>{title}</strong>
                {text}
              </li>
            ))}
          </ol>
        </aside>
      </div>
      <SlowStart />
    </Section>
  )
}
