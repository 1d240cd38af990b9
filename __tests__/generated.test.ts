import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { generatedFiles } from '../scripts/generated-files.js'
import { collectSamples } from '../scripts/rule-samples/choose.js'
import { GATES } from '../src/checks/rules/gates.js'
import { RULE_IDS, RULES } from '../src/checks/rules/list.js'
import { PINNED_CLI_VERSION, VERSION } from '../src/primitives/product.js'

const read = (file) => fs.readFileSync(file, 'utf8')

test('the generated files match their tables (`npm run bundle` renews them)', async () => {
  for (const [file, text] of Object.entries(await generatedFiles())) expect(read(file)).toBe(text)
})

test('the tests run the CLI version that users get', () => {
  const { version, devDependencies } = JSON.parse(read('package.json'))
  expect([version, devDependencies['@anthropic-ai/claude-code']]).toEqual([VERSION, PINNED_CLI_VERSION])
})

test('each gate is described', () => {
  const described = read('docs/troubleshooting.md').match(/(?<=^\| `)\w+(?=` )/gm)
  expect(described).toEqual(GATES.map(({ id }) => id))
})

test('each link in the docs leads to a file, and to a heading in it', () => {
  const withoutCode = (file) => read(file).replace(/^(```|~~~~)[^]*?^\1|`[^`\n]*\]\([^`\n]*`/gm, '')
  const anchorsOf = (file) =>
    (withoutCode(file).match(/(?<=^#+ ).+|(?<=^<a id=")[^"]+/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const pages = ['.', 'docs'].flatMap((folder) =>
    fs.readdirSync(folder).map((name) => path.join(folder, name)),
  )
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
        ([link, target, anchor]) => {
          const file = target ? path.join(path.dirname(page), target) : page
          return fs.existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page} ${link}`
        },
      ),
    )
  expect(broken).toEqual([])
})

test('each rule has the anchor that its findings link to, and no sample holds a path of the machine', () => {
  const page = read('docs/rules.md')
  const anchors = page.match(/(?<=^### ).+|(?<=^<a id=")[^"]+/gm).map((name) => name.replace('/', ''))
  expect(anchors.sort()).toEqual(RULE_IDS.map((id) => id.replace('/', '')).sort())
  expect(page).not.toMatch(/__tests__\/support|node_modules\/@anthropic-ai|gate-(job|unit)-/)
})

test('each rule has a failing and a working sample in __tests__/rules, and one of its repair', () => {
  const { rules } = collectSamples()
  const lacking = RULES.flatMap(({ id, doc, hasRepair }) => [
    ...['invalid', 'valid'].filter((kind) => !rules[id]?.[kind].length).map((kind) => `${id}: ${kind}`),
    // A check that serves the project and plugins alike has two ids, and one repair.
    ...(hasRepair && !RULES.some((each) => each.doc === doc && rules[each.id]?.hasRepaired)
      ? [`${id}: repaired`]
      : []),
  ])
  expect(lacking).toEqual([])
})
