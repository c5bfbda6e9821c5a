import { randomSecret } from '../../packages/kit/src/forms/random-secret'
import { uniqueEmail } from './clients'

/** What the wizard hands its backend. */
export const newRequest = (overrides = {}) => ({
  secret: randomSecret(),
  editKey: randomSecret(),
  firstName: 'Ada',
  lastName: 'Lovelace',
  email: uniqueEmail(),
  phone: '202 555 0143',
  businessName: 'Analytical Engines',
  serviceInterest: 'gtm',
  notes: '',
  slots: [],
  timeZone: 'Mars/Olympus_Mons',
  language: 'en',
  source: { url: 'https://partner.example/offer', utm: {} },
  ...overrides,
})
