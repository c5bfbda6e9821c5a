import type { BookingMessages } from './booking-messages'
import { frForm } from './fr-form'

/** French, model-written. */
export const fr: BookingMessages = {
  ...frForm,
  serviceIntro: 'Choisissez le plus proche. Vous pourrez changer d’avis pendant l’appel.',
  questionsIntro: 'Vos réponses nous aident à nous préparer.',
  calendarIntro: 'Indiquez un premier choix et, si vous le souhaitez, un second.',
  confirmIntro: 'Un dernier coup d’œil avant l’envoi.',
  serviceInterestError: 'Veuillez choisir un service',
  serviceAutomation: 'Services d’automatisation',
  serviceGtm: 'Services commerciaux GTM',
  serviceTech: 'Solutions technologiques',
  serviceOther: 'Je ne sais pas / Plusieurs services',
  meetingHeading: 'Choix du rendez-vous',
  meetingIntro: 'Choisissez ce qui vous convient le mieux.',

  answerError: 'Veuillez répondre à cette question',
  tickError: 'Veuillez cocher cette case pour continuer',
  optionGone: 'Une option que vous aviez choisie a changé. Veuillez choisir à nouveau.',
  answersNeeded: 'Veuillez vérifier ces réponses avant l’envoi. Tout le reste est conservé.',
  noAnswer: 'Sans réponse',
  yes: 'Oui',
  no: 'Non',

  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  changeMonth: 'Changer de mois',
  timeZone: 'Fuseau horaire',
  pickDate: 'Choisissez une date pour voir ses horaires.',
  duration: (minutes) => `${minutes} minutes`,
  addSlot: 'Ajouter le créneau',
  selectedSlots: (count, max) => `Créneaux choisis (${count}/${max})`,
  firstChoice: 'Premier choix',
  secondChoice: 'Second choix',
  removeSlot: (slot) => `Retirer ${slot}`,
  slotsAdded: (count, max) =>
    count < max ? 'Ajouté. Choisissez un autre créneau ou continuez.' : 'Ajouté. Vous pouvez continuer.',
  slotClosed: 'N’est plus disponible',
  slotsFull: (max) => `Vous pouvez en choisir ${max} au plus. Retirez-en un pour en ajouter un autre.`,
  timeError: 'Veuillez choisir une date et au moins un horaire',
  slotsError: 'Veuillez choisir au moins un créneau',
  noOpenSlots: 'Aucun créneau n’est libre pour l’instant. Continuez, et nous vous écrirons pour en fixer un.',
  slotsFailed:
    'Impossible de charger les créneaux. Réessayez, ou continuez et nous vous écrirons pour en fixer un.',
  slotsGone:
    'Un créneau choisi n’est plus disponible. Vos informations sont conservées\u00a0: veuillez choisir à nouveau.',
  slotsTaken:
    'Nous avons votre demande, mais vos créneaux viennent d’être pris. Veuillez en choisir un autre.',
  meetingType: 'Type de rendez-vous',
  meetingTypeError: 'Veuillez choisir un type de rendez-vous',
  meeting: 'Rendez-vous',
  when: 'Quand',
  hosts: 'Avec',
  withHosts: (names) => `Avec ${names}`,
  anyHost: 'Un membre de notre équipe',
  place: 'Où',
  placeError: 'Veuillez choisir un lieu',
  placeVideo: 'Visioconférence',
  placePhone: 'Appel téléphonique',
  placeInPerson: 'En personne',
  weCall: 'Nous vous appellerons.',
  youCall: (phone) => `Appelez-nous au ${phone}.`,
  formFailed:
    'Nous n’avons pas pu charger le détail de nos rendez-vous. Réessayez, ou continuez et nous vous écrirons pour convenir du vôtre.',
  typeRemoved:
    'Nous ne proposons plus le type de rendez-vous prévu par cette page. Vous pouvez en réserver un autre ici.',
  typeForClients:
    'Le type de rendez-vous prévu par cette page est réservé aux clients connectés sur notre site. Vous pouvez en réserver un autre ici.',
  hostRemoved:
    'La personne prévue par cette page ne prend plus de rendez-vous chez nous. Vous pouvez réserver ici avec quelqu’un d’autre.',
  hostNotOffered:
    'La personne prévue par cette page n’assure pas les rendez-vous proposés ici. Vous pouvez réserver avec quelqu’un d’autre.',
  meetingTypeGone:
    'Le type de rendez-vous choisi n’est plus disponible. Vos informations sont conservées\u00a0: veuillez choisir à nouveau.',
  hostGone:
    'La personne demandée n’assure plus ce rendez-vous. Vos informations sont conservées\u00a0: continuez pour rencontrer quelqu’un d’autre.',
  placeGone:
    'Le lieu choisi n’est plus disponible. Vos informations sont conservées\u00a0: veuillez choisir à nouveau.',
  slotsRuledOut:
    'Un créneau choisi n’est pas libre pour ce service et ce type de rendez-vous. Veuillez choisir à nouveau.',
  instantCalendar: 'Dès l’envoi, votre créneau est réservé.',
  instantReview: 'L’envoi réserve ce créneau.',
  instantReviewTwo: 'L’envoi réserve votre premier choix, ou le second si le premier vient d’être pris.',
  requestOtherArrangement:
    'Votre rendez-vous est déjà confirmé avec le type, la personne et le lieu d’abord envoyés\u00a0: ces modifications n’ont pas été enregistrées. Une nouvelle demande s’y ajouterait.',
  booked: (email) => `Votre rendez-vous est confirmé, et l’invitation est en route vers ${email}.`,
  bookedWithoutMail: 'Votre rendez-vous est confirmé. Pensez à noter l’horaire.',
  name: 'Nom',
  preferredTimes: 'Créneaux souhaités',
  noSlots: 'Aucun créneau choisi',
  edit: 'Modifier',
  consent: 'En envoyant, vous acceptez nos {terms} et notre {privacy}.',
  terms: 'Conditions d’utilisation',
  privacy: 'Politique de confidentialité',
  accountNote: 'Un compte sera créé avec votre e-mail, et nous vous enverrons de quoi vous connecter.',
  submit: 'Envoyer',
  submitting: 'Envoi...',
  offline:
    'Vous êtes hors ligne. Gardez cette page ouverte\u00a0: votre demande partira dès le retour du réseau.',
  saveForbidden:
    'Erreur d’autorisation\u00a0: impossible d’enregistrer les données. Veuillez contacter l’assistance.',
  saveFailed: (message) => `Échec de l’enregistrement des données\u00a0: ${message}`,
  tooManyRequests: 'Trop de demandes. Veuillez réessayer plus tard.',
  serverFault: 'Une erreur est survenue de notre côté.',
  detailsRefused: 'Veuillez vérifier vos informations.',
  fieldRefused: (label) => `Veuillez vérifier «\u00a0${label}\u00a0».`,
  saveThrew: 'Une erreur inattendue est survenue lors de l’enregistrement des données',
  saveUnanswered:
    'Nous n’avons pas pu confirmer l’arrivée de votre demande. Renvoyez-la\u00a0: elle ne comptera jamais deux fois.',
  saveKept: 'Votre saisie est conservée\u00a0: vous pouvez la renvoyer.',
  writeToUs: 'Vous pouvez aussi nous écrire à {email}.',
  startAgain: 'Ce n’est pas la vôtre ? Recommencer',
  submitAsNew: 'Envoyer comme nouvelle demande',
  requestCancelled:
    'Cette demande est arrivée, puis a été annulée. Vous pouvez l’envoyer comme une nouvelle demande.',
  requestDeclined:
    'Cette demande est arrivée, mais nous avons dû la refuser. Vous pouvez l’envoyer comme une nouvelle demande.',
  requestClosed:
    'Votre demande précédente a été annulée ou refusée : ces modifications n’ont pas été enregistrées. Vous pouvez les envoyer comme une nouvelle demande.',
  requestOtherEmail:
    'Votre consultation est déjà confirmée à la première adresse indiquée : ces modifications n’ont pas été enregistrées. Une nouvelle demande s’y ajouterait.',
  requestExpired:
    'Nous avons votre demande précédente, mais elle ne peut plus être modifiée ici. Une nouvelle demande s’y ajouterait.',
  unexpected: 'Une erreur inattendue est survenue. Veuillez contacter l’assistance.',
  thankYou: 'Merci\u00a0!',
  willConfirm: (email) => `Nous écrirons à ${email} pour confirmer un créneau.`,
  confirmed: (email) => `Votre rendez-vous est confirmé, et l’invitation est en route vers ${email}.`,
  confirmedTime: 'Votre rendez-vous',
  confirmedWithoutMail: 'Votre consultation est confirmée. Pensez à noter l’horaire.',
  timeKept:
    'Ce créneau vous était déjà réservé et nous n’avons pas pu le remplacer par votre nouveau choix. Contactez-nous pour le modifier.',
  addToCalendar: 'Ajouter à l’agenda (.ics)',
  calendarFileFailed: 'Le fichier d’agenda ne s’est pas chargé. Ajoutez le rendez-vous à la main.',
  accountCreated: 'Compte créé\u00a0! Consultez vos e-mails.',
  accountReady: 'Compte créé !',
  accountExists:
    'Cette adresse a déjà un compte. Connectez-vous avec votre mot de passe, ou réinitialisez-le.',
  signUpFailed: (message) => `Échec de la création du compte\u00a0: ${message}`,
  signUpUnanswered:
    'La connexion a été coupée pendant la création de votre compte\u00a0: il existe peut-être. Réinitialisez votre mot de passe pour le savoir.',
  noUser: 'Impossible de créer votre compte. Veuillez réessayer plus tard.',
  sessionFailed: 'Échec de l’authentification. Veuillez réessayer.',
  claimForbidden: 'Votre compte a été créé, mais nous n’avons pas pu enregistrer toutes vos informations.',
  claimFailed: 'Votre compte a été partiellement créé. Des informations peuvent manquer.',
  requestSafe: 'Votre demande, elle, est enregistrée\u00a0: inutile de la renvoyer.',
  credentials: 'Vos identifiants',
  password: 'Mot de passe',
  copy: 'Copier',
  copied: 'Copié',
  saveCredentials:
    'Conservez ces identifiants en lieu sûr\u00a0: ils ne sont affichés qu’une fois. L’activation peut prendre quelques minutes.',
  credentialsGone:
    'Vos identifiants ne sont plus disponibles. Consultez vos e-mails ou contactez l’assistance.',
  goToLogin: 'Aller à la connexion',
  goToDashboard: 'Aller au tableau de bord',
  resetPassword: 'Réinitialiser le mot de passe',
  setPassword: 'Choisir un mot de passe',
  contactSupport: 'Contacter l’assistance',
  bookAgain: 'Faire une autre demande',
}
