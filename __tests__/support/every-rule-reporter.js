// Fails a run of all the rules' tests in which a rule had no sample of some kind.
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { tsImport } from 'tsx/esm/api'

const FOLDER = path.join(import.meta.dirname, '../rules')

export default class EveryRuleReporter {
  constructor({ testNamePattern }) {
    this.isFiltered = Boolean(testNamePattern)
  }

  async onRunComplete(_, { testResults: files }) {
    const wasRun = (name) => files.some(({ testFilePath }) => testFilePath === path.join(FOLDER, name))
    if (this.isFiltered || !readdirSync(FOLDER).every((name) => !name.endsWith('.test.ts') || wasRun(name)))
      return
    const { RULES } = await tsImport('../../src/checks/rules/list.ts', import.meta.url)
    const tests = files.flatMap(({ testResults }) => testResults).filter(({ status }) => status !== 'pending')
    const run = new Set(
      tests.map(({ ancestorTitles, title }) => `${ancestorTitles.at(-1)} ${title.split(' ')[0]}`),
    )
    // A check that serves the project and plugins alike has two ids, and one repair.
    const isRepaired = (id) => [...run].some((sample) => sample.endsWith(`/${id.split('/')[1]} repairs`))
    const missing = RULES.flatMap(({ id, hasRepair }) => [
      ...[`${id} finds`, `${id} passes`].filter((sample) => !run.has(sample)),
      ...(hasRepair && !isRepaired(id) ? [`${id} repairs`] : []),
    ])
    if (missing.length === 0) return
    this.error = new Error(`No such samples were run:\n${missing.join('\n')}`)
    console.error(this.error.message)
  }

  getLastError() {
    return this.error
  }
}
