/** Holds the widget's place until its script has run, so that the page doesn't jump. */
export const RESERVED = {
  'booking-wizard': 'display:block;min-height:600px',
  /** A fixed type or host is named above the steps. */
  tallWizard: 'display:block;min-height:680px',
  /** The firm's lists may be any length, so the text below waits out of view. */
  listsFirst: 'display:block;min-height:clamp(680px,100vh,1000px)',
  /** On a narrow screen the times stand below the month, not beside it. */
  calendarFirst: 'display:block;min-height:clamp(770px,1500px - 100vw,1000px)',
  'client-login': 'display:block;min-height:770px',
  'case-studies': 'display:block;min-height:100vh',
  popup: 'display:inline-block;min-height:44px',
  floating: '',
}
