import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { normalizePath, type Plugin } from 'vite'
import { fromRoot } from './workspace'

// By its real path, as Vite names modules.
const PREACT = normalizePath(realpathSync(fromRoot('node_modules/preact')))

/** Conditions in Preact's source that never hold in a widget. As `false`, they let the minifier drop their code. */
const NEVER_TRUE = {
  'class components': [
    'newType.prototype && newType.prototype.render',
    "typeof type == 'function' && type.defaultProps != NULL",
    /(?<=if \()(?:r\.componentWillUnmount|prevScu|prevCWU)(?=\))/g,
  ],
  context: [
    'newType.contextType',
    'tmp && globalContext[tmp._id]',
    /(?<=let componentContext = )tmp/g,
    'c.getChildContext != NULL',
  ],
  // Other than the hooks, and the one in `preact-core.ts`.
  'add-ons': [
    /options\.event(?= \?)/g,
    'options._skipEffects',
    'prevDebounce != options.debounceRendering',
    'prevRaf !== options.requestAnimationFrame',
    /options\.(?:debounceRendering|requestAnimationFrame)(?=;)/g,
    /(?<=if \()(?:options\._hook|old(?:Before\w+|AfterDiff|Commit|Root))(?=\))/g,
  ],
  'uncontrolled fields': [/'default(?:Value|Checked)' in newProps/g, 'newProps.defaultValue != NULL'],
  'error boundaries': [
    '(component = vnode._component) && !component._processingException',
    /(?<=if \()clearProcessingException/g,
  ],
  // The view is drawn into an empty element.
  hydration: [
    "typeof replaceNode == 'function'",
    '!isHydrating && replaceNode',
    'excessDomChildren != NULL',
    'oldVNode._flags & MODE_HYDRATE',
    'parentDom == document',
    'slice.call(dom.childNodes)',
    /parentDom\.firstChild(?=\s+\?)/g,
    'oldVNode._flags & MODE_SUSPENDED',
    'newVNode._flags & MODE_SUSPENDED',
    /(?<!let )\bisHydrating(?=\s+(?:\|\||&&|\?))|(?<=if \()isHydrating(?=\))/g,
    /excessDomChildren(?=\s+\?)/g,
  ],
  'inline styles': ["name == 'style'"],
  'raw HTML': ["i == 'dangerouslySetInnerHTML'", /(?<=if \()(?:new|old)Html(?=\))/g],
  'rare elements': [
    /(?:nodeType|newVNode\.type) == '(?:math|template|progress|foreignObject)'/g,
    "name == 'popover'",
  ],
}

/** Code that only class components, attributes that no widget sets, and servers would need. */
const UNREACHED = [
  /^BaseComponent\.prototype\.forceUpdate = [^]*?^\};$/gm,
  /name != '(?:width|height|list|download|rowSpan|colSpan|popover)' &&/g,
  ".replace(/xlink(H|:h)/, 'h')",
  /(?:vnode\._component|r)\.base = |c\.base = newVNode\._dom;/g,
  'newProps.is && newProps',
  'if (HAS_RAF)',
]

/** What would need that code. An SVG shape's size takes another path. */
const NEEDS_MORE =
  /\bstyle=\{|(?<!<rect.*)\s(?:width|height|is|list|download|rowSpan|colSpan|xlink\w+)=|\bpopover\b|dangerouslySetInnerHTML|default(?:Props|Value=|Checked=)|extends \w*Component|<(?:math|template|progress|foreignObject)\b/

const PRIVATE_NAME = /\b_[a-z]\w+/g

/** Short names for Preact's private properties, as its own build gives them. They are the same at every build. */
function shortNames(): Map<string, string> {
  const files = ['src', 'src/diff', 'hooks/src'].flatMap((folder) =>
    readdirSync(`${PREACT}/${folder}`)
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(`${PREACT}/${folder}/${file}`, 'utf8')),
  )
  const names = [...new Set(files.join('\n').match(PRIVATE_NAME))].sort()
  return new Map(names.map((name, index) => [name, `_${index.toString(36)}`]))
}

/** Builds Preact from its source, without what no widget uses. The build fails if either has changed too much for that. */
export function trimPreact(): Plugin {
  const conditions = Object.values(NEVER_TRUE).flat()
  const unseen = new Set([...conditions, ...UNREACHED])
  const short = shortNames()
  let isUsed = false
  return {
    name: 'trim-preact',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^preact(\/hooks)?$/ },
      handler: (id) => `${PREACT}${id.slice('preact'.length)}/src/index.js`,
    },
    transform(code, id) {
      const needed = id.endsWith('.tsx') && NEEDS_MORE.exec(code)
      if (needed) this.error(`${id} uses "${needed[0]}", which trim-preact.ts leaves out of Preact.`)
      if (!id.startsWith(`${PREACT}/`)) return null
      isUsed = true
      // Nothing imports its one exported variable, which `bindChunks` would refuse.
      let trimmed = code.replace(/^export let /m, 'let ')
      for (const condition of conditions)
        trimmed = trimmed.replaceAll(condition, () => (unseen.delete(condition), 'false'))
      for (const part of UNREACHED) trimmed = trimmed.replaceAll(part, () => (unseen.delete(part), ''))
      return trimmed.replace(PRIVATE_NAME, (name) => short.get(name) ?? name)
    },
    renderStart() {
      if (isUsed && unseen.size) this.error(`Preact's source no longer has: ${[...unseen].join(', ')}`)
    },
  }
}
