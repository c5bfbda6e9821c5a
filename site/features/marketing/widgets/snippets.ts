import type { Project } from '@smb-consult/kit/supabase/rest-rpc'
import { accentOf, FIRST_CHOICE, modeOf, type Choice, type Format } from './choice'
import { accentVariables } from './colors'
import { RESERVED } from './reserved-room'

export interface Site extends Project {
  origin: string
}

type Pairs = [name: string, value: string][]

/** What differs from the defaults, and always the language: an element with no `lang` follows its page. */
function settings(choice: Choice): Pairs {
  const wizardOnly =
    choice.widget === 'booking-wizard' ? (['meeting-type', 'host', 'steps', 'mode'] as const) : []
  return [...wizardOnly, ...(['theme', 'lang'] as const)]
    .filter((name) => name === 'lang' || choice[name] !== FIRST_CHOICE[name])
    .map((name) => [name, choice[name] ?? ''])
}

const variables = (choice: Choice): Pairs =>
  choice.color === FIRST_CHOICE.color ? [] : Object.entries(accentVariables(accentOf(choice)))

function shapeOf(choice: Choice): keyof typeof RESERVED {
  const mode = modeOf(choice)
  if (mode !== 'inline') return mode
  if (choice.widget !== 'booking-wizard') return choice.widget
  if (choice.steps?.startsWith('calendar')) return 'calendarFirst'
  if (choice.steps?.startsWith('service')) return 'listsFirst'
  return choice['meeting-type'] || choice.host || choice.steps ? 'tallWizard' : choice.widget
}

function attributes(choice: Choice): Pairs {
  const reserved = RESERVED[shapeOf(choice)]
  const style = [reserved, ...variables(choice).map((pair) => pair.join(':'))].filter(Boolean).join(';')
  return style ? [...settings(choice), ['style', style]] : settings(choice)
}

const quoted = (pairs: Pairs): string[] => pairs.map(([name, value]) => `${name}="${value}"`)

/** One attribute stays beside the tag's name; more get a line each. */
const openTag = (name: string, parts: string[]): string =>
  parts.length > 1 ? `<${[name, ...parts].join('\n  ')}\n>` : `<${[name, ...parts].join(' ')}>`

/** A button needs only a small script until someone points at it. */
const scriptName = (choice: Choice): string => (modeOf(choice) === 'inline' ? choice.widget : 'booking-popup')

const html = (choice: Choice, { origin }: Site): string =>
  `<script type="module" src="${origin}/embed/v1/${scriptName(choice)}.js"></script>
${openTag(`smb-${choice.widget}`, quoted(attributes(choice)))}</smb-${choice.widget}>`

function loader(choice: Choice, { origin }: Site): string {
  // In the address, because some tag managers drop a script's attributes.
  const query = new URLSearchParams([['widget', choice.widget], ...attributes(choice)])
  return `<script async src="${origin}/embed/v1/loader.js?${String(query).replaceAll('%3A', ':')}"></script>`
}

function link(choice: Choice, { origin }: Site): string {
  const query = new URLSearchParams(settings(choice))
  if (variables(choice).length) query.set('accent', accentOf(choice).slice(1))
  return `${origin}/book?${query}`
}

function iframe(choice: Choice, site: Site): string {
  const frame = quoted([
    ['src', link(choice, site)],
    ['title', 'Book a consultation'],
    // A frame is see-through only if its element has the colour scheme of what is inside.
    ['style', `display:block;width:100%;height:760px;border:0;color-scheme:${choice.theme}`],
  ])
  return `${openTag('iframe', frame)}</iframe>
<script>
  addEventListener('message', ({ origin, source, data }) => {
    if (origin !== '${site.origin}' || data.type !== 'smb-height') return
    for (const frame of document.querySelectorAll('iframe'))
      if (frame.contentWindow === source) frame.style.height = data.height + 'px'
  })
</script>`
}

function react(choice: Choice, { origin, supabaseUrl, supabaseKey }: Site): string {
  const from = `@smb-consult/${choice.widget}`
  const component = (name: string, links: Pairs): [string, string, string[]] => [
    `import { ${name} } from '${from}'\nimport '${from}/styles.css'`,
    name,
    [
      ...quoted(Object.entries({ supabaseUrl, supabaseKey })),
      'links={{',
      ...links.map(([link, path]) => `  ${link}: '${origin}${path}',`),
      '}}',
    ],
  ]
  const [imports, tag, props] = {
    'booking-wizard': component('BookingWizard', [
      ['terms', '/terms'],
      ['privacy', '/privacy'],
      ['login', '/client-login'],
      ['resetPassword', '/reset-password'],
    ]),
    'client-login': component('ClientLogin', [
      ['getStarted', '/get-started'],
      ['contact', '/contact'],
    ]),
    // The element fetches our studies and opens them in place. The components want both from their app.
    'case-studies': [
      `import '${from}/element'`,
      'smb-case-studies',
      [`config-url="${origin}/embed/v1/config.json"`],
    ] as const,
  }[choice.widget]

  const chosen = quoted(settings(choice)).map((prop) => prop.replace(/^meeting-type/, 'meetingType'))
  const view = [`<${tag}`, ...[...chosen, ...props].map((line) => `  ${line}`), '/>']
  const colors = variables(choice).map(([name, value]) => `'${name}': '${value}'`)
  const body = colors.length ? ['<div style={colors}>', ...view.map((line) => `  ${line}`), '</div>'] : view
  return `// npm install ${from}
${imports}
${colors.length ? `\nconst colors = { display: 'contents', ${colors.join(', ')} }\n` : ''}
export default function Widget() {
  return (
${body.map((line) => `    ${line}`).join('\n')}
  )
}`
}

export const writeSnippet = (format: Format, choice: Choice, site: Site): string =>
  ({ html, react, iframe, loader, link })[format](choice, site)
