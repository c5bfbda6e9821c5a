import type { BookingMessages } from './booking-messages'
import { deForm } from './de-form'

/** German, model-written. */
export const de: BookingMessages = {
  ...deForm,
  serviceIntro: 'Wählen Sie, was am besten passt. Im Gespräch können Sie es noch ändern.',
  questionsIntro: 'Ihre Antworten helfen uns bei der Vorbereitung.',
  calendarIntro: 'Nennen Sie uns einen Wunschtermin und gern eine Alternative.',
  confirmIntro: 'Ein letzter Blick vor dem Absenden.',
  serviceInterestError: 'Bitte wählen Sie eine Leistung',
  serviceAutomation: 'Automatisierung',
  serviceGtm: 'GTM-Vertrieb',
  serviceTech: 'Technologielösungen',
  serviceOther: 'Noch unsicher / Mehrere Leistungen',
  meetingHeading: 'Termin auswählen',
  meetingIntro: 'Wählen Sie, was Ihnen am besten passt.',

  answerError: 'Bitte beantworten Sie diese Frage',
  tickError: 'Bitte setzen Sie hier ein Häkchen, um fortzufahren',
  optionGone: 'Eine gewählte Option hat sich geändert. Bitte wählen Sie erneut.',
  answersNeeded: 'Bitte prüfen Sie diese Antworten vor dem Absenden. Alles andere bleibt erhalten.',
  noAnswer: 'Keine Angabe',
  yes: 'Ja',
  no: 'Nein',

  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  changeMonth: 'Monat wechseln',
  timeZone: 'Zeitzone',
  pickDate: 'Wählen Sie ein Datum, um die Uhrzeiten zu sehen.',
  duration: (minutes) => `${minutes} Minuten`,
  addSlot: 'Termin hinzufügen',
  selectedSlots: (count, max) => `Gewählte Termine (${count}/${max})`,
  firstChoice: 'Erste Wahl',
  secondChoice: 'Zweite Wahl',
  removeSlot: (slot) => `${slot} entfernen`,
  slotsAdded: (count, max) =>
    count < max
      ? 'Hinzugefügt. Wählen Sie einen weiteren Termin oder fahren Sie fort.'
      : 'Hinzugefügt. Sie können fortfahren.',
  slotClosed: 'Nicht mehr verfügbar',
  slotsFull: (max) => `Sie können bis zu ${max} wählen. Entfernen Sie einen, um einen anderen hinzuzufügen.`,
  timeError: 'Bitte wählen Sie ein Datum und mindestens eine Uhrzeit',
  slotsError: 'Bitte wählen Sie mindestens einen Termin',
  noOpenSlots: 'Zurzeit ist kein Termin frei. Fahren Sie ohne fort, wir melden uns bei Ihnen.',
  slotsFailed:
    'Die freien Termine konnten nicht geladen werden. Versuchen Sie es erneut oder fahren Sie ohne fort, wir melden uns bei Ihnen.',
  slotsGone:
    'Ein gewählter Termin ist nicht mehr verfügbar. Ihre Angaben bleiben erhalten: Bitte wählen Sie erneut.',
  slotsTaken:
    'Ihre Anfrage liegt uns vor, aber Ihre Termine wurden soeben vergeben. Bitte wählen Sie einen anderen.',
  meetingType: 'Art des Termins',
  meetingTypeError: 'Bitte wählen Sie eine Terminart',
  meeting: 'Termin',
  when: 'Wann',
  hosts: 'Mit',
  withHosts: (names) => `Mit ${names}`,
  anyHost: 'Einem Mitglied unseres Teams',
  place: 'Wo',
  placeError: 'Bitte wählen Sie einen Ort',
  placeVideo: 'Videogespräch',
  placePhone: 'Telefonat',
  placeInPerson: 'Vor Ort',
  weCall: 'Wir rufen Sie an.',
  youCall: (phone) => `Rufen Sie uns unter ${phone} an.`,
  formFailed:
    'Die Angaben zu unseren Terminen konnten nicht geladen werden. Versuchen Sie es erneut oder fahren Sie fort, wir melden uns bei Ihnen.',
  typeRemoved:
    'Die Terminart, für die diese Seite gedacht war, bieten wir nicht mehr an. Sie können hier eine andere buchen.',
  typeForClients:
    'Die Terminart dieser Seite ist Kunden vorbehalten, die auf unserer Website angemeldet sind. Sie können hier eine andere buchen.',
  hostRemoved:
    'Die Person, für die diese Seite gedacht war, nimmt bei uns keine Termine mehr wahr. Sie können hier bei jemand anderem buchen.',
  hostNotOffered:
    'Die Person, für die diese Seite gedacht ist, übernimmt die hier angebotenen Termine nicht. Sie können bei jemand anderem buchen.',
  meetingTypeGone:
    'Die gewählte Terminart ist nicht mehr verfügbar. Ihre Angaben bleiben erhalten: Bitte wählen Sie erneut.',
  hostGone:
    'Die gewünschte Person übernimmt diesen Termin nicht mehr. Ihre Angaben bleiben erhalten: Fahren Sie fort, um jemand anderen zu treffen.',
  placeGone:
    'Der gewählte Ort ist nicht mehr verfügbar. Ihre Angaben bleiben erhalten: Bitte wählen Sie erneut.',
  slotsRuledOut:
    'Ein gewählter Termin ist für diese Leistung und Terminart nicht frei. Bitte wählen Sie erneut.',
  instantCalendar: 'Mit dem Absenden ist Ihr Termin sofort gebucht.',
  instantReview: 'Mit dem Absenden buchen Sie diesen Termin.',
  instantReviewTwo:
    'Mit dem Absenden buchen Sie Ihre erste Wahl, oder die zweite, falls die erste soeben vergeben wurde.',
  requestOtherArrangement:
    'Ihr Termin ist bereits mit der zuerst gesendeten Art, Person und dem Ort bestätigt, daher wurden diese Änderungen nicht gespeichert. Eine neue Anfrage käme hinzu.',
  booked: (email) => `Ihr Termin ist bestätigt, die Einladung ist unterwegs an ${email}.`,
  bookedWithoutMail: 'Ihr Termin ist bestätigt. Bitte notieren Sie ihn sich.',
  name: 'Name',
  preferredTimes: 'Wunschtermine',
  noSlots: 'Keine Termine gewählt',
  edit: 'Ändern',
  consent: 'Mit dem Absenden stimmen Sie unseren {terms} und unserer {privacy} zu.',
  terms: 'Nutzungsbedingungen',
  privacy: 'Datenschutzerklärung',
  accountNote:
    'Mit Ihrer E-Mail-Adresse wird ein Konto angelegt, und Sie erhalten alles Nötige für die Anmeldung.',
  submit: 'Absenden',
  submitting: 'Wird gesendet...',
  offline:
    'Sie sind offline. Lassen Sie diese Seite geöffnet, dann senden wir Ihre Anfrage, sobald Sie wieder online sind.',
  saveForbidden:
    'Autorisierungsfehler: Die Daten können nicht gespeichert werden. Bitte wenden Sie sich an den Support.',
  saveFailed: (message) => `Die Daten konnten nicht gespeichert werden: ${message}`,
  tooManyRequests: 'Zu viele Anfragen. Bitte versuchen Sie es später noch einmal.',
  serverFault: 'Bei uns ist ein Fehler aufgetreten.',
  detailsRefused: 'Bitte prüfen Sie Ihre Angaben.',
  fieldRefused: (label) => `Bitte prüfen Sie „${label}“.`,
  saveThrew: 'Beim Speichern der Daten ist ein unerwarteter Fehler aufgetreten',
  saveUnanswered:
    'Wir konnten den Eingang Ihrer Anfrage nicht bestätigen. Senden Sie sie erneut: Sie wird nie doppelt gezählt.',
  saveKept: 'Alle Eingaben sind noch da, Sie können sie erneut absenden.',
  writeToUs: 'Sie können uns auch an {email} schreiben.',
  startAgain: 'Nicht Ihre Anfrage? Neu beginnen',
  submitAsNew: 'Als neue Anfrage absenden',
  requestCancelled:
    'Diese Anfrage ist eingegangen und wurde inzwischen storniert. Sie können sie als neue Anfrage absenden.',
  requestDeclined:
    'Diese Anfrage ist eingegangen, wir mussten sie aber ablehnen. Sie können sie als neue Anfrage absenden.',
  requestClosed:
    'Ihre frühere Anfrage wurde storniert oder abgelehnt, daher wurden diese Änderungen nicht gespeichert. Sie können sie als neue Anfrage absenden.',
  requestOtherEmail:
    'Ihre Beratung ist bereits unter der zuerst genannten Adresse bestätigt, daher wurden diese Änderungen nicht gespeichert. Eine neue Anfrage käme hinzu.',
  requestExpired:
    'Ihre frühere Anfrage liegt uns vor, lässt sich hier aber nicht mehr ändern. Eine neue Anfrage käme hinzu.',
  unexpected: 'Ein unerwarteter Fehler ist aufgetreten. Bitte wenden Sie sich an den Support.',
  thankYou: 'Vielen Dank!',
  willConfirm: (email) => `Wir schreiben an ${email}, um einen Termin zu bestätigen.`,
  confirmed: (email) => `Ihre Beratung ist bestätigt, die Einladung ist unterwegs an ${email}.`,
  confirmedTime: 'Ihre Beratung',
  confirmedWithoutMail: 'Ihre Beratung ist bestätigt. Bitte notieren Sie sich den Termin.',
  timeKept:
    'Dieser Termin war bereits für Sie gebucht und ließ sich nicht auf Ihre neue Wahl verlegen. Bitte wenden Sie sich an uns, um ihn zu ändern.',
  addToCalendar: 'Zum Kalender hinzufügen (.ics)',
  calendarFileFailed: 'Die Kalenderdatei wurde nicht geladen. Bitte tragen Sie den Termin selbst ein.',
  accountCreated: 'Konto erstellt! Bitte sehen Sie in Ihr Postfach.',
  accountReady: 'Konto erstellt!',
  accountExists:
    'Für diese Adresse gibt es schon ein Konto. Melden Sie sich mit Ihrem Passwort an oder setzen Sie es zurück.',
  signUpFailed: (message) => `Das Konto konnte nicht erstellt werden: ${message}`,
  signUpUnanswered:
    'Die Verbindung brach beim Anlegen Ihres Kontos ab, es besteht also möglicherweise. Setzen Sie Ihr Passwort zurück, um es herauszufinden.',
  noUser: 'Ihr Konto konnte nicht erstellt werden. Bitte versuchen Sie es später erneut.',
  sessionFailed: 'Die Anmeldung ist fehlgeschlagen. Bitte versuchen Sie es erneut.',
  claimForbidden: 'Ihr Konto wurde erstellt, aber wir konnten nicht alle Angaben speichern.',
  claimFailed: 'Ihr Konto wurde nur teilweise erstellt. Einige Angaben fehlen möglicherweise.',
  requestSafe: 'Ihre Anfrage selbst ist gespeichert, Sie müssen sie nicht erneut senden.',
  credentials: 'Ihre Zugangsdaten',
  password: 'Passwort',
  copy: 'Kopieren',
  copied: 'Kopiert',
  saveCredentials:
    'Bewahren Sie diese Zugangsdaten sicher auf: Sie werden nur einmal angezeigt. Die Aktivierung kann einige Minuten dauern.',
  credentialsGone:
    'Ihre Zugangsdaten sind nicht mehr verfügbar. Bitte sehen Sie in Ihr Postfach oder wenden Sie sich an den Support.',
  goToLogin: 'Zur Anmeldung',
  goToDashboard: 'Zur Übersicht',
  resetPassword: 'Passwort zurücksetzen',
  setPassword: 'Passwort festlegen',
  contactSupport: 'Support kontaktieren',
  bookAgain: 'Weitere Anfrage stellen',
}
