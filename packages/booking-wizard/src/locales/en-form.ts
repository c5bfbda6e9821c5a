import { OPEN_BUTTON } from './open-button'

/** The English texts in the first download: the steps with fields, and what frames every step. */
export const enForm = {
  openButton: OPEN_BUTTON.en,
  close: 'Close',
  progress: 'Booking progress',
  stepOf: (step: number, count: number): string => `Step ${step} of ${count}`,
  stepDone: 'completed',
  next: 'Next',
  back: 'Back',
  loading: 'Loading…',
  loadFailed: 'This step didn’t load. What you typed is kept.',
  requestSaved: 'We have received your request.',
  retry: 'Try again',
  continueOnSite: 'Continue on our site',
  tooLong: (limit: string): string => `Please use at most ${limit} characters`,

  personalStep: 'Personal',
  personalHeading: 'Personal Information',
  personalIntro: 'Who should we ask for?',
  firstName: 'First name',
  firstNamePlaceholder: 'Jane',
  firstNameError: 'First name is required',
  lastName: 'Last name',
  lastNamePlaceholder: 'Doe',
  lastNameError: 'Last name is required',
  email: 'Email',
  emailPlaceholder: 'jane@example.com',
  emailError: 'Please enter a valid email address',
  phone: 'Phone',
  phonePlaceholder: '(202) 555-0143',
  phoneError: 'Please enter a valid phone number',

  businessStep: 'Business',
  businessHeading: 'Business Information',
  businessIntro: 'We read up on your business before we meet.',
  businessName: 'Business name',
  businessNamePlaceholder: 'Acme Inc.',
  businessNameError: 'Business name is required',

  serviceStep: 'Service',
  serviceHeading: 'Service Selection',
  serviceInterest: 'Service interest',
  notes: 'Notes',
  optional: '(optional)',
  notesPlaceholder: 'Anything that would help us prepare',

  questionsStep: 'Questions',
  questionsHeading: 'A Few Questions',

  calendarStep: 'Calendar',
  calendarHeading: 'Select Appointment Slots',

  confirmStep: 'Confirm',
  confirmHeading: 'Review Your Information',
}

export type FormMessages = typeof enForm
