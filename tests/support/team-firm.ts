import { teamTypes } from '../../packages/booking-wizard/src/stories/team'

export const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']

/** Gives a database the hosts and types of the wizard's stories. `service` is a client with the secret key. */
export async function saveTeamFirm(service) {
  const call = (name, args) => service.rpc(name, args).throwOnError()
  const types = teamTypes()
  const weekly_hours = Object.fromEntries(DAYS.map((day) => [day, [['09:00', '18:00']]]))
  for (const host of types[0].hosts)
    await call('save_host', {
      host: {
        ...host,
        email: `${host.id}@firm.example`,
        video_link: `https://meet.example/${host.id}`,
        weekly_hours,
      },
    })
  for (const { durationMinutes, hosts, removed, ...type } of types) {
    await call('save_meeting_type', {
      meeting_type: { ...type, duration_minutes: durationMinutes, hosts: hosts.map(({ id }) => id) },
    })
    if (removed) await call('remove_meeting_type', { meeting_type_id: type.id })
  }
}
