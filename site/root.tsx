import './styles/site.css'

import font from '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?url'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { Links, Meta, Outlet, Scripts, ScrollRestoration, useMatches, useNavigationType } from 'react-router'
import { SlowStart } from './components/errors/slow-start'
import { Loading } from './components/loading'
import { useHydrated } from './components/use-hydrated'
import { NotFound } from './components/errors/not-found'
import { RouteError } from './components/errors/route-error'
import { pageMeta } from './components/meta/page-meta'
import { Shell } from './features/marketing/shell/shell'
import { useStrayMailLink } from './features/session/use-stray-mail-link'
import { notFound } from './content/errors'
import { TOUCH_ICON_PATH } from './content/brand-paths'
import { siteLanguage } from './content/language'

/** Every page has its own, so this reaches only 404.html and the error screen. */
export const meta = pageMeta({ title: notFound.page.name, description: notFound.page.text, noindex: true })

/**
 * What a route exports as `handle` if it draws its own navigation and `main`, in place of the public site's.
 * Such pages are the staff's, and so in English.
 */
export interface FrameHandle {
  ownFrame: true
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const ownFrame = useMatches().some(({ handle }) => (handle as FrameHandle | undefined)?.ownFrame)
  return (
    <html
      lang={ownFrame ? 'en' : siteLanguage}
      className="smb"
      style={import.meta.env.BRAND_COLORS as CSSProperties}
      data-navigation={useNavigationType()}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="preload" href={font} as="font" type="font/woff2" crossOrigin="" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href={TOUCH_ICON_PATH} />
        <Meta />
        <Links />
      </head>
      <body>
        <div id="root" data-hydrated={useHydrated() || undefined}>
          {ownFrame ? children : <Shell>{children}</Shell>}
          {ownFrame && <SlowStart />}
        </div>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  )
}

export default function App(): ReactElement {
  useStrayMailLink()
  return <Outlet />
}

/** The body of 404.html, until the router has seen the address and knows what is missing. */
export function HydrateFallback(): ReactElement {
  return (
    <>
      <div className="with-script">
        <Loading />
        <SlowStart />
      </div>
      <div className="without-script">
        <NotFound {...notFound.page} />
      </div>
    </>
  )
}

export function ErrorBoundary(): ReactElement {
  return <RouteError />
}
