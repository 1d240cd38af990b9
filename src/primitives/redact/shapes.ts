// Secrets that nobody named, known by their shape. Each needs a mark of its own, so that no hash or id is taken for one.
import type { Range } from './view.js'

type Shape = [kind: string, start: RegExp, rest: RegExp]

/** Each start ends in `-`, `_` or `.`. */
// prettier-ignore
const TOKENS: Shape[] = [
  ['an Anthropic key', /sk-ant-/, /[\w-]{20,}/],
  ['an OpenAI key', /sk-/, /(?:proj|svcacct|admin|or-v1)-[\w-]{32,}|[A-Za-z\d]{32,}/],
  ['a GitHub token', /gh[pousr]_/, /[A-Za-z\d]{30,}|\d+_eyJ[\w.-]{30,}/],
  ['a GitHub token', /github_pat_/, /\w{30,}/],
  ['a GitLab token', /gl(?:pat|ptt|dt|rt|cbt)-/, /[\w-]{20,}(?:\.[\w-]+)*/],
  ['an npm token', /npm_/, /[A-Za-z\d]{36,}/],
  ['a PyPI token', /pypi-/, /AgE[\w-]{40,}/],
  ['a RubyGems key', /rubygems_/, /[\da-f]{48}/],
  ['a Docker Hub token', /dckr_[po]at_/, /[\w-]{24,}/],
  ['a Hugging Face token', /hf_/, /[A-Za-z\d]{34,}/],
  ['a Google token', /ya29\.|GOCSPX-/, /[\w-]{24,}(?:\.[\w-]+)*/],
  ['a Slack token', /xox[abeprs]-|xapp-/, /\d[A-Za-z\d-]{18,}/],
  ['a Stripe key', /[sr]k_(?:live|test)_|whsec_/, /[A-Za-z\d]{20,}/],
  ['a SendGrid key', /SG\./, /[\w-]{20,}\.[\w-]{30,}/],
  ['a Shopify token', /shp(?:at|ca|pa|ss)_/, /[\da-fA-F]{32}/],
  ['a DigitalOcean token', /do[opr]_v1_/, /[\da-f]{64}/],
  ['a Vault token', /hv[sb]\./, /[\w-]{24,}/],
  ['a Linear key', /lin_api_/, /[A-Za-z\d]{40}/],
  ['an age key', /AGE-SECRET-KEY-/, /1[A-Z\d]{58}/],
]

// prettier-ignore
const UNSEPARATED_TOKENS: Shape[] = [
  ['an AWS key', /A[KS]IA/, /[A-Z\d]{16}\b/],
  ['a Google key', /AIza/, /[\w-]{35}(?![\w-])/],
  ['a JSON Web Token', /(?<![_-])eyJ/, /[\w-]{10,500}\.eyJ[\w-]{7,}\.[\w-]{20,}/],
]

/** Known by the words before them, which stay. */
// prettier-ignore
const INTRODUCED: Shape[] = [
  ['an AWS key', /SECRET_ACCESS_KEY|secret_access_key|[sS]ecretAccessKey/, /["']? {0,9}[:=] {0,9}["']?([A-Za-z\d+/]{40})(?![\w+/])/],
  ['an Azure key', /AccountKey=|SharedAccessKey=/, /([A-Za-z\d+/]{40,}=*)/],
  ['a Slack webhook', /hooks\.slack\.com\/services\//, /(T\w+\/B\w+\/\w{20,})/],
]

const PEM_START = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----\s*/.source
/** With no backtick or tag in it, a match cannot swallow the markup that keeps a model's text inert. */
const PEM_TEXT = /(?:(?!-----)[^`<])/.source
const PEM_LINE = /(?:[A-Za-z\d+/]{40,}|(?=[A-Za-z+/]{0,39}\d)[A-Za-z\d+/]{16,})=*/.source
const PEM_GAP = /[^A-Za-z`]{0,24}?/.source
const PEM_FIELD = `${PEM_GAP}(?:Proc-Type|DEK-Info|Version|Comment): [\\w ,.:/()-]{0,80}`
/** Line numbers, quotes or a diff's signs may stand between the lines. Code that only names the markers has no such lines. */
const PRIVATE_KEYS = [
  `${PEM_START}(?=${PEM_TEXT}{0,300}?[A-Za-z\\d+/]{40})(${PEM_TEXT}{1,8000}?)\\s?-----END`,
  `${PEM_START}((?:${PEM_FIELD}){0,3}(?:${PEM_GAP}${PEM_LINE})+(?:${PEM_GAP}[A-Za-z\\d+/]{1,15}=*(?=${PEM_GAP}-----END))?)`,
]

/** What code and manuals put where a password goes, and a port with more after it. */
const NO_PASSWORD =
  /(?:\$\w+|%s|%\w+%|%\(\w+\)s|\*+|x+|\.+|…|\[\w+\]|(?:your|my)?[_-]?pass(?:word|wd)?|pwd)@|\$\(|\d{1,5}[?#,;)|\]]/
const URL_PASSWORD = new RegExp(
  `://[^\\s/:"<>]{0,256}:(?!${NO_PASSWORD.source})([^\\s/"<>{}\`\\\\]{1,2000})@(?=[\\w[$\\{/])`,
  'dgi',
)

const SHAPES: [kind: string, pattern: RegExp][] = [
  ...[...TOKENS, ...UNSEPARATED_TOKENS].map(([kind, start, rest]) =>
    shape(kind, `(?<![A-Za-z\\d])((?:${start.source})(?:${rest.source}))`),
  ),
  ...INTRODUCED.map(([kind, start, rest]) => shape(kind, `(?:${start.source})${rest.source}`)),
  ...PRIVATE_KEYS.map((source) => shape('a private key', source)),
  ['a password in a URL', URL_PASSWORD],
]

const startsOf = (shapes: Shape[]): string => shapes.map(([, start]) => start.source).join('|')
/** Every match of every shape holds one of these, so a few passes over a text stand for thirty. */
const MARKS = [
  new RegExp(`[-_.](?<=${startsOf(TOKENS)})`),
  new RegExp(`${startsOf([...UNSEPARATED_TOKENS, ...INTRODUCED])}|PRIVATE KEY`),
]

function shape(kind: string, source: string): [string, RegExp] {
  return [kind, new RegExp(source, 'dg')]
}

export function shapesIn(text: string): { label: string; range: Range }[] {
  if (!text.includes('@') && !MARKS.some((mark) => mark.test(text))) return []
  return SHAPES.flatMap(([label, pattern]) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => (indices?.[1] ? { label, range: indices[1] } : [])),
  )
}
