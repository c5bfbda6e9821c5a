import { renderToString } from 'react-dom/server'
import { page } from './page.js'

console.error = console.warn = (...words) => {
  throw new Error(words.join(' '))
}
console.log(renderToString(page))
