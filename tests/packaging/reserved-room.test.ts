import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { fromRoot } from '../../packages/tooling/src/workspace'
import { RESERVED } from '../../site/features/marketing/widgets/reserved-room'

const heights = Object.values(RESERVED).flatMap((style) => style.split('min-height:').slice(1))

it.each(['packages/wordpress-plugin/php/includes/element.php', 'docs/embedder/embedding.md'])(
  '%s reserves the heights that /widgets does',
  (file) => {
    const text = readFileSync(fromRoot(file), 'utf8')
    expect(heights.length).toBeGreaterThan(0)
    expect(heights.filter((height) => !text.includes(height))).toEqual([])
  },
)
