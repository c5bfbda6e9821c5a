import type { DEFERRED_MESSAGE_NAMES } from './deferred-names'

/** The English texts that load with the later steps and the thanks. */
export const enDeferred = {
  serviceIntro: 'Pick the closest. You can change your mind on the call.',
  questionsIntro: 'Your answers help us prepare.',
  calendarIntro: 'Give us a first choice and, if you like, a second.',
  confirmIntro: 'One last look before you send it.',
  serviceInterestError: 'Please select a service',
  serviceAutomation: 'Automation Services',
  serviceGtm: 'GTM Sales Services',
  serviceTech: 'Technology Solutions',
  serviceOther: 'Not sure / Multiple services',
  meetingHeading: 'Choose Your Meeting',
  meetingIntro: 'Pick what suits you best.',

  answerError: 'Please answer this question',
  tickError: 'Please tick this box to go on',
  optionGone: 'An option you chose has changed. Please choose again.',
  answersNeeded: 'Please check these answers before you submit. Everything else is kept.',
  noAnswer: 'No answer',
  yes: 'Yes',
  no: 'No',

  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  changeMonth: 'Change month',
  timeZone: 'Time zone',
  pickDate: 'Choose a date to see its times.',
  duration: (minutes: number): string => `${minutes} minutes`,
  addSlot: 'Add Selected Slot',
  selectedSlots: (count: number, max: number): string => `Selected slots (${count}/${max})`,
  firstChoice: 'First choice',
  secondChoice: 'Second choice',
  removeSlot: (slot: string): string => `Remove ${slot}`,
  slotsAdded: (count: number, max: number): string =>
    count < max ? 'Added. Choose another time, or go on.' : 'Added. You can go on.',
  slotClosed: 'No longer available',
  slotsFull: (max: number): string => `You can choose up to ${max}. Remove one to add another.`,
  timeError: 'Please select a date and at least one time slot',
  slotsError: 'Please select at least one appointment slot',
  noOpenSlots: 'No times are open just now. Go on without one, and we will write to arrange it.',
  slotsFailed:
    'We couldn’t load the open times. Try again, or go on without one and we will write to arrange it.',
  slotsGone: 'A time you chose is no longer available. Your details are kept: please choose again.',
  slotsTaken: 'We have your request, but your times have just been taken. Please choose another.',

  meetingType: 'Kind of meeting',
  meetingTypeError: 'Please select a kind of meeting',
  meeting: 'Meeting',
  when: 'When',
  hosts: 'With',
  withHosts: (names: string): string => `With ${names}`,
  anyHost: 'A member of our team',
  place: 'Where',
  placeError: 'Please select where to meet',
  placeVideo: 'Video call',
  placePhone: 'Phone call',
  placeInPerson: 'In person',
  weCall: 'We will call you.',
  youCall: (phone: string): string => `Call us on ${phone}.`,
  formFailed:
    'We couldn’t load the details of our meetings. Try again, or go on and we will write to arrange yours.',
  typeRemoved: 'We no longer offer the kind of meeting that this page was for. You can book another here.',
  typeForClients:
    'The kind of meeting that this page is for is only for clients who are signed in on our site. You can book another here.',
  hostRemoved:
    'The person that this page was for no longer takes meetings with us. You can book with someone else here.',
  hostNotOffered:
    'The person that this page is for doesn’t take the meetings offered here. You can book with someone else.',
  meetingTypeGone:
    'The kind of meeting you chose is no longer available. Your details are kept: please choose again.',
  hostGone:
    'The person you asked for no longer takes this meeting. Your details are kept: go on to meet someone else.',
  placeGone: 'The place you chose is no longer available. Your details are kept: please choose again.',
  slotsRuledOut: 'A time you chose isn’t open for this service and kind of meeting. Please choose again.',
  instantCalendar: 'When you submit, your time is booked at once.',
  instantReview: 'Submitting books this time.',
  instantReviewTwo: 'Submitting books your first choice, or your second if the first has just been taken.',
  requestOtherArrangement:
    'Your meeting is already confirmed, with the kind, person and place that you first sent, so these changes were not saved. A new request would be in addition to it.',
  booked: (email: string): string =>
    `Your meeting is confirmed, and the invitation is on its way to ${email}.`,
  bookedWithoutMail: 'Your meeting is confirmed. Please make a note of the time.',

  name: 'Name',
  preferredTimes: 'Preferred times',
  noSlots: 'No appointment slots selected',
  edit: 'Edit',
  /** `{terms}` and `{privacy}` become links. */
  consent: 'By submitting, you agree to our {terms} and {privacy}.',
  terms: 'Terms of Service',
  privacy: 'Privacy Policy',
  accountNote: 'An account will be created from your email, and we will send you what you need to log in.',
  submit: 'Submit',
  submitting: 'Submitting...',

  offline: 'You are offline. Keep this page open, and we will send your request as soon as you are back.',
  saveForbidden: 'Authorization error: Unable to save customer data. Please contact support.',
  saveFailed: (message: string): string => `Failed to save customer data: ${message}`,
  tooManyRequests: 'Too many requests. Please try again later.',
  serverFault: 'Something went wrong on our side.',
  detailsRefused: 'Please check your details.',
  fieldRefused: (label: string): string => `Please check “${label}”.`,
  saveThrew: 'An unexpected error occurred while saving customer data',
  saveUnanswered:
    'We couldn’t confirm that your request arrived. Submit again: it will never be counted twice.',
  saveKept: 'Everything you entered is still here, so you can submit again.',
  /** `{email}` becomes a link. */
  writeToUs: 'You can also write to us at {email}.',
  startAgain: 'Not yours? Start again',
  submitAsNew: 'Submit as a new request',
  requestCancelled: 'This request arrived, and has since been cancelled. You can submit it as a new one.',
  requestDeclined: 'This request arrived, and we had to decline it. You can submit it as a new one.',
  requestClosed:
    'Your earlier request was cancelled or declined, so these changes were not saved. You can submit them as a new request.',
  requestOtherEmail:
    'Your consultation is already confirmed under the address you first gave, so these changes were not saved. A new request would be in addition to it.',
  requestExpired:
    'We have your earlier request, but it can no longer be changed here. A new request would be in addition to it.',
  unexpected: 'An unexpected error occurred. Please contact support.',

  thankYou: 'Thank You!',
  willConfirm: (email: string): string => `We will write to ${email} to confirm a time.`,
  confirmed: (email: string): string =>
    `Your consultation is confirmed, and the invitation is on its way to ${email}.`,
  confirmedTime: 'Your consultation',
  confirmedWithoutMail: 'Your consultation is confirmed. Please make a note of the time.',
  timeKept:
    'This time was already booked for you, and we couldn’t move it to your new choice. Please contact us to change it.',
  addToCalendar: 'Add to calendar (.ics)',
  calendarFileFailed: 'The calendar file didn’t load. Please add the time by hand.',
  accountCreated: 'Account created successfully! Check your email.',
  accountReady: 'Account created successfully!',
  accountExists: 'This address already has an account. Sign in with your own password, or reset it.',
  signUpFailed: (message: string): string => `Account creation failed: ${message}`,
  signUpUnanswered:
    'The connection dropped while we were creating your account, so it may or may not exist. Reset your password to find out.',
  noUser: 'Failed to create your account. Please try again later.',
  sessionFailed: 'Failed to authenticate the user. Please try again.',
  claimForbidden: "Your account was created, but we couldn't save all your information.",
  claimFailed: 'Your account was partially created. Some information might be missing.',
  requestSafe: 'Your request itself is saved, so there is no need to send it again.',
  credentials: 'Your login',
  password: 'Password',
  copy: 'Copy',
  copied: 'Copied',
  saveCredentials:
    'Please save these credentials securely: they are shown only once. Account activation may take a few minutes.',
  credentialsGone:
    'Your login credentials are no longer available. Please check your email or contact support.',
  goToLogin: 'Go to Login',
  goToDashboard: 'Go to Dashboard',
  resetPassword: 'Reset password',
  setPassword: 'Set a password',
  contactSupport: 'Contact support',
  bookAgain: 'Make another request',
} satisfies Record<(typeof DEFERRED_MESSAGE_NAMES)[number], unknown>
