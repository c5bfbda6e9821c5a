import { siteLanguage } from './language'
import type { Summary } from './types'

export const summary: Summary = {
  title: 'Contact',
  description:
    'Send us a question, write to us directly, or schedule a free call with one of our consultants.',
}

export const hero = {
  title: 'Tell us what is stuck',
  lead: 'A few lines are enough. A consultant reads every message, and usually replies within one working day.',
}

export const email = { title: 'Prefer email?' }

export const call = {
  title: 'Rather talk it through?',
  text: 'Pick a time for a free one-hour consultation.',
  link: { title: 'Schedule a Call', path: '/get-started' },
}

export const form = {
  title: 'Send a message',
  labels: {
    name: 'Name',
    email: 'Email',
    company: 'Company',
    serviceInterest: 'Service of interest',
    message: 'Message',
  },
  optional: '(optional)',
  chooseService: 'Select a service',
  /** The services are set in /admin. These of their names are worded otherwise here. */
  serviceWording: new Map([['Not sure / Multiple services', 'Other/Not Sure']]),
  earlierService: 'Your earlier choice',
  noServices: 'The list didn’t load. Please name it in your message.',
  messagePlaceholder: 'What takes too long, or isn’t working?',
  send: 'Send Message',
  sending: 'Sending...',
  privacy: { text: 'How we handle your details:', link: { title: 'Privacy Policy', path: '/privacy' } },
  needsScript: 'This form needs JavaScript. Without it, please write to',
  required: (label: string): string => `${label} is required`,
  invalidEmail: 'Please enter a valid email address',
  tooLong: (label: string, limit: number): string =>
    `${label} must be at most ${limit.toLocaleString(siteLanguage)} characters`,
  sent: {
    title: 'Message sent!',
    text: "We'll get back to you as soon as possible.",
    corrected: 'This version replaces the one you sent before.',
  },
  resumed: {
    title: 'Your last message may not have reached us',
    text: 'Here it is again. Send it to be sure: we will get it only once.',
  },
  correctionReplaces:
    'If you change your message before sending it again, the new version replaces the old one.',
  failed: {
    title: 'We could not confirm that your message was sent',
    unreachable: 'The server did not answer. Please check your connection.',
    unexpected: 'Something went wrong on our side.',
    rateLimited: 'Too many messages have been sent in the last hour. Please try again later.',
    invalid: (label: string): string => `Please check the field “${label}”.`,
    tooLong: (label: string): string => `Please shorten the field “${label}”.`,
    advice: 'Your text is still here, and sending it again will not make a duplicate. You can also write to',
  },
}
