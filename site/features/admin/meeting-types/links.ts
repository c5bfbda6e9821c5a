import type { MeetingType } from '@smb-consult/contract/meeting-types'
import { meetingTypeAddress } from '../addresses'

/** No type can have this id, since ids start with a letter or a digit. */
export const NEW_ID = '_new'
export const NEW_TYPE_ADDRESS = meetingTypeAddress(NEW_ID)

/** /book may be framed, and then doesn't know who is signed in. So a type for clients is booked on the site's own page. */
export const bookingPath = ({ id, visibility }: Pick<MeetingType, 'id' | 'visibility'>): string =>
  `${visibility === 'clients' ? '/get-started' : '/book'}?meeting-type=${id}`

export const snippetPath = (id: string): string => `/widgets?meeting-type=${id}`
