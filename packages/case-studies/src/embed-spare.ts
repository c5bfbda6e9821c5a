/* All of the case studies in one file, which takes over from a build whose chunks don't load. */
import { replaceView } from '@smb-consult/kit/element/replace-view'
import type { Place } from '@smb-consult/kit/element/replaceable'
import type { WidgetElement } from '@smb-consult/kit/element/widget-element'
import { prepare } from './element/mount'

export { prepare }

const controlsIn = (root: ShadowRoot): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('a,button')]

/** The new view loads its data again, so the control that had the focus comes back some time later. */
function keepFocus(root: ShadowRoot): void {
  const index = controlsIn(root).indexOf(root.activeElement as HTMLElement)
  if (index < 0) return
  const observer = new MutationObserver(() => {
    if (!root.querySelector('[data-study]')) return
    observer.disconnect()
    if (document.activeElement === document.body) controlsIn(root)[index]?.focus()
  })
  observer.observe(root, { childList: true, subtree: true })
}

/** The filter and the open study are the element's own properties, so nothing needs handing over. */
export async function takeOver(place: Place<WidgetElement>): Promise<void> {
  const { element } = place
  const mount = await prepare(element)
  if (!place.view) return
  keepFocus(element.shadowRoot as ShadowRoot)
  replaceView(place, () => mount(element))
}
