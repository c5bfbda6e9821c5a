/*
 * Web storage that never throws. Sandboxed frames and privacy settings refuse even the reading of
 * `window.sessionStorage`, a quota can refuse a write, and a server has neither.
 */
type Area = 'localStorage' | 'sessionStorage'

export function readText(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key)
  } catch {
    return null
  }
}

/** Stores the text, or removes the key when it is null. */
export function writeText(area: Area, key: string, text: string | null): void {
  try {
    if (text === null) window[area].removeItem(key)
    else window[area].setItem(key, text)
  } catch {
    // What is stored is a convenience: everything works from memory too.
  }
}

/** An object kept for this tab (or for all, in `localStorage`), or null if it is absent, damaged or expired. Its fields still need checking. */
export function readRecord(key: string, area: Area = 'sessionStorage'): Record<string, unknown> | null {
  const text = readText(area, key)
  if (!text) return null
  try {
    const { expiresAt, ...record } = JSON.parse(text)
    if (expiresAt > Date.now()) return record
  } catch {
    // Not ours: the key is left alone.
    return null
  }
  eraseRecord(key, area)
  return null
}

export function writeRecord(
  key: string,
  record: object,
  lifetimeMs: number,
  area: Area = 'sessionStorage',
): void {
  writeText(area, key, JSON.stringify({ ...record, expiresAt: Date.now() + lifetimeMs }))
}

export function eraseRecord(key: string, area: Area = 'sessionStorage'): void {
  writeText(area, key, null)
}
