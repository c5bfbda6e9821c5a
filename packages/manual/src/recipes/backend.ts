import type { Availability, BookingBackend, Failure } from '@smb-consult/booking-wizard'

const FAILED: Failure = { ok: false, reason: 'failed', message: '' }
/** No answer came, so the server may or may not have acted. */
const UNREACHABLE: Failure = { ok: false, reason: 'unreachable', message: '' }

export const backend: BookingBackend = {
  async listOpenSlots() {
    try {
      const response = await fetch('/api/slots', { signal: AbortSignal.timeout(20_000) })
      return response.ok ? { ok: true, ...((await response.json()) as Availability) } : FAILED
    } catch {
      return UNREACHABLE
    }
  },

  async saveRequest(request) {
    try {
      const response = await fetch('/api/requests', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(request),
        signal: AbortSignal.timeout(20_000),
      })
      if (response.status === 409) return { ok: false, reason: 'slot_unavailable', message: '' }
      // A server's or a gateway's fault doesn't say whether the request was stored.
      if (response.status >= 500) return UNREACHABLE
      if (!response.ok) return FAILED
      const { id } = (await response.json()) as { id: string }
      return { ok: true, receipt: { id, status: 'new', meetingAt: null, needsNewTime: false } }
    } catch {
      return UNREACHABLE
    }
  },
}
