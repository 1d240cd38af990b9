// What a file is, as far as its name shows.

const PROSE =
  /\.(md|mdx|mdc|markdown|rst|adoc|pdf|png|jpe?g|gif|svg|webp|ico)$|(^|\/)(licen[cs]e|notice|readme|changelog|authors|copying)(\.txt)?$/i
const CODE = /\.([cm]?[jt]sx?|(ba|z)?sh|py|rb|pl|pm|php|ps1|cmd|bat|jq|awk|go|rs|lua|rego|mk)$/

const TEST_OR_SAMPLE =
  /(^|\/)((examples?|samples?|_*tests?_*|specs?|evals?(-\w+)?|fixtures?)\/|[^/]+([._](test|spec)\.\w+|\.bats)$|test_[^/]+$)/

/** Words and pictures, for a person or a model. */
export function isProse(file: string): boolean {
  return PROSE.test(file)
}

export function isCode(file: string): boolean {
  return CODE.test(file)
}

/** Only a build runs it. */
export function isCompiled(file: string): boolean {
  return /\.(go|rs)$/.test(file)
}

export function isTestOrSample(file: string): boolean {
  return TEST_OR_SAMPLE.test(file)
}

/** Unlike in a shell script, a bare word in it is no path and no command. */
export function isProgram(file = ''): boolean {
  return /\.([cm]?[jt]sx?|py|rb|go|rs|php|lua)$/.test(file)
}

/** JavaScript and TypeScript import each other, so they are one. */
export function languageOf(file: string): string {
  return file.slice(file.lastIndexOf('.') + 1).replace(/^[cm]?[jt]sx?$/, 'js')
}
