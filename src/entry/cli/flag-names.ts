// Descriptions and findings name the Action's inputs. On the command line each of them is a flag.
import type { FindingReport, Report } from '../../checks/report/report.js'
import { INPUT_ROWS, type Command } from '../../config/inputs.js'

export function flagOf(input: string): string {
  return `--${input.replaceAll('_', '-')}`
}

/** A name of one word, such as `settings`, may also be a gate or a key, so it counts only after the word "input". */
export function withFlagNames(text: string, command: Command): string {
  return text.replace(/(\binput )?`(\w+)`/gi, (all, lead: string | undefined, word: string) => {
    const isFlag = INPUT_ROWS.some(([name, { commands }]) => name === word && commands.includes(command))
    if (!isFlag || !(lead || word.includes('_'))) return all
    return `${lead?.replace('Input', 'Option').replace('input', 'option') ?? ''}\`${flagOf(word)}\``
  })
}

/** A finding in a workflow or in the policy file is left alone, since there the names are keys. */
export function reportWithFlagNames(report: Report, command: Command): Report {
  const renamed = (finding: FindingReport): FindingReport =>
    /\.ya?ml$/.test(finding.file ?? '')
      ? finding
      : {
          ...finding,
          // Renaming would make a subject that is an input look as if the message had not named it.
          subject: INPUT_ROWS.some(([name]) => name === finding.subject) ? undefined : finding.subject,
          title: finding.title && withFlagNames(finding.title, command),
          message: withFlagNames(finding.message, command),
          fix: finding.fix && withFlagNames(finding.fix, command),
        }
  return { ...report, gates: report.gates.map((gate) => ({ ...gate, findings: gate.findings.map(renamed) })) }
}
