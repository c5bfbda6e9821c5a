export interface Missing {
  /** For the browser's tab. */
  name: string
  title: string
  text: string
  link: { title: string; path: string }
}

export const notFound = {
  page: {
    name: 'Page not found',
    title: 'Oops! Page not found',
    text: 'The address may be mistyped, or the page may have moved.',
    link: { title: 'Return to Home', path: '/' },
  },
  service: {
    name: 'Service Not Found',
    title: 'Service Not Found',
    text: 'We have no service at this address. The full list is one step away.',
    link: { title: 'Back to Services', path: '/services' },
  },
} satisfies Record<string, Missing>

export const routeError = { title: 'Unexpected Application Error!', reload: 'Reload the page' }

export const startFailure = {
  title: 'Application Error',
  text: 'The site could not start. Please reload the page. If that does not help, write to',
}

export const slowStart =
  'This page hasn’t finished loading. Please reload it. If that does not help, write to'

/** For the browser's tab. The case-studies widget has the page's own words. */
export const missingStudy = {
  title: 'Case Study Not Found',
  description: 'There is no case study at this address.',
}
