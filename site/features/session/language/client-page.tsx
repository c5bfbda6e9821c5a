import { Suspense, useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { SlowStart } from '../../../components/errors/slow-start'
import { Loading } from '../../../components/loading'
import { Section } from '../../../components/section'
import { useHydrated } from '../../../components/use-hydrated'
import { frameMessages } from '../locales/frame'
import { chooseLanguage, rememberLanguage } from './choose-language'
import { SITE_LANGUAGE, textLanguage } from './languages'
import { useFrame } from './use-frame'
import { LanguageContext, RequestLanguageContext } from './use-language'

/**
 * Shows a page in its visitor's language: `?lang=` in the address, or else that of the request on the page, or else
 * the one remembered in this browser, or else the site's. It sets `<html lang>` and the frame. Put it around all that a route draws:
 *
 *     export default () => <ClientPage><Invoices /></ClientPage>
 *
 *     function Invoices() {
 *       const m = useCatalogue(invoiceTexts)
 *       const inLanguage = useLanguageLink()
 *       usePageTitle(m.title)
 *       useRequestLanguage(data?.language)
 *       return <Widget lang={useLanguage()} back={inLanguage('/dashboard')} />
 *     }
 */
export function ClientPage({ children }: { children: ReactNode }): ReactElement {
  const inAddress = useSearchParams()[0].get('lang')
  const [ofRequest, setOfRequest] = useState<string>()
  // The page is prerendered in the site's language, and must hydrate in it.
  const isHydrated = useHydrated()
  const language = useMemo(
    () => (isHydrated ? chooseLanguage(inAddress, ofRequest) : SITE_LANGUAGE),
    [isHydrated, inAddress, ofRequest],
  )

  useFrame(textLanguage(language))

  useLayoutEffect(() => {
    if (!isHydrated) return
    if (inAddress || ofRequest) rememberLanguage(language)
    document.documentElement.lang = language
    return () => {
      document.documentElement.lang = SITE_LANGUAGE
    }
  }, [isHydrated, inAddress, ofRequest, language])

  return (
    <LanguageContext value={language}>
      <RequestLanguageContext value={setOfRequest}>
        {/* The build looks for this: see publish/language-script.ts. */}
        <meta name="smb-client-page" content="" />
        <Suspense
          fallback={
            <Section tone="paper" compact>
              <Loading label={frameMessages[textLanguage(language)].loading} />
            </Section>
          }
        >
          {children}
        </Suspense>
        <SlowStart />
      </RequestLanguageContext>
    </LanguageContext>
  )
}
