import { waitFor, within } from 'storybook/test'

type Queries = ReturnType<typeof within>

/** `waitFor` hears no change inside a shadow root, so there it only polls. */
const POLL_MS = 10

function getInStory(canvas: HTMLElement, selector: string): HTMLElement {
  const element = canvas.querySelector('smb-booking-wizard, smb-case-studies')
  const found = (element?.shadowRoot ?? canvas).querySelector<HTMLElement>(selector)
  if (!found) throw new Error(`Nothing matches ${selector}.`)
  return found
}

/** Waits for a match in the story, be it in the page or in an element's shadow root. */
export const findInStory = (canvas: HTMLElement, selector: string): Promise<HTMLElement> =>
  waitFor(() => getInStory(canvas, selector), { interval: POLL_MS })

/** Queries inside the story's widget, once it has rendered. */
export async function findWidget(canvas: HTMLElement): Promise<Queries> {
  // Read at once: a moment later, another view may have replaced the one that was found.
  const getContainer = () => getInStory(canvas, '.smb-widget').parentElement as HTMLElement
  return within(await waitFor(getContainer, { interval: POLL_MS }))
}

/** A play function that waits for a text. Accessibility is checked after it, so it sees the finished state. */
export const shows =
  (text: string | RegExp) =>
  async ({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> => {
    await (await findWidget(canvasElement)).findAllByText(text)
  }
