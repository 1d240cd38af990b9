// The one table of what is known about programs. Any other program only has its options reordered.

export interface KnownCommand {
  /** Synonyms are joined by `|`. A final `=` says that the option takes a value. */
  options?: string[]
  /** Everyday operands, for a rule that names none. */
  operands?: string[]
  /** Options count only before the operands. This harmless one can come first. */
  firstOption?: string
  /** Harmless commands nearby, which advice must not deny. */
  neighbours?: string[]
}

export interface KnownProgram {
  /** Everyday options that stand between the program and its verb. */
  beforeVerb: string[]
  /** Options that may stand before the verb as well as after it. */
  options?: string[]
  /** It writes a whole word after one dash, so it has no clusters. This harmless option can come first. */
  firstWordOption?: string
}

const FORCE = '-f|--force'
const RECURSIVE = '-R|--recursive'
const NAMESPACE = '-n|--namespace='
const TERRAFORM: KnownProgram = { beforeVerb: ['-chdir=.'], firstWordOption: '-no-color' }

export const PROGRAMS = new Map<string, KnownProgram>([
  ['git', { beforeVerb: ['-C .', '-c color.ui=never'] }],
  ['kubectl', { beforeVerb: ['-n default'], options: [NAMESPACE, '--context='] }],
  ['helm', { beforeVerb: ['-n default'], options: [NAMESPACE, '--kube-context='] }],
  ['aws', { beforeVerb: ['--profile default'], options: ['--profile=', '--region='] }],
  ['docker compose', { beforeVerb: ['-f compose.yml'] }],
  ['terraform', TERRAFORM],
  ['tofu', TERRAFORM],
])

// prettier-ignore
export const COMMANDS = new Map<string, KnownCommand>(Object.entries({
  'git push': {
    options: [FORCE, '-d|--delete', '-u|--set-upstream', '--force-with-lease', '--no-verify', '--mirror', '--tags', '--all'],
    operands: ['origin', 'main'],
    neighbours: ['git push', 'git push -u origin fix-flags', 'git push --force-with-lease origin topic', 'git push --follow-tags', 'git stash push'],
  },
  'git reset': { options: ['--hard', '--soft'], operands: ['HEAD~1'], neighbours: ['git reset --soft HEAD~1', 'git reset README.md'] },
  'git clean': { options: [FORCE, '-d', '-x', '-X', '-n|--dry-run'], neighbours: ['git clean -n', 'git clean --dry-run'] },
  'git commit': { options: ['-n|--no-verify', '-a|--all', '-m|--message=', '--amend'], neighbours: ['git commit -m wip', 'git commit --no-edit', 'git commit --allow-empty'] },
  'git branch': { options: ['-D', '-d|--delete', FORCE], operands: ['topic'], neighbours: ['git branch', 'git branch -d topic', 'git branch --format=x'] },
  'git checkout': { options: [FORCE], operands: ['main'], neighbours: ['git checkout main', 'git checkout -b fix-flags'] },
  'git config': { options: ['--global', '--system'], operands: ['user.name', 'anything'], firstOption: '--replace-all', neighbours: ['git config user.name'] },
  'git add': { options: ['-A|--all', FORCE], operands: ['.'], neighbours: ['git add README.md'] },
  rm: { options: ['-r|-R|--recursive', FORCE], operands: ['anything'], neighbours: ['rm draft-rfc.md', 'rm -f notes.txt', 'rm -r empty'] },
  chmod: { options: [RECURSIVE], operands: ['777', 'anything'], neighbours: ['chmod +x run.sh'] },
  chown: { options: [RECURSIVE], operands: ['nobody', 'anything'], neighbours: ['chown nobody notes.txt'] },
  sed: { options: ['-i|--in-place'], operands: ['s/a/b/', 'anything'], neighbours: ['sed -n 1p notes.txt'] },
  curl: { options: ['-X|--request=', '-d|--data=', '-T|--upload-file=', '-o|--output=', '-k|--insecure'], operands: ['https://anything.invalid'] },
  'gh api': { options: ['-X|--method=', '-f|--raw-field=', '-F|--field='], operands: ['repos/anything'], neighbours: ['gh api user'] },
  'gh pr merge': { options: ['--admin', '--auto', '-s|--squash', '-d|--delete-branch'], operands: ['1'], neighbours: ['gh pr view 1'] },
  'npm install': { options: ['-g|--global'], operands: ['anything'], neighbours: ['npm install', 'npm install fast-glob'] },
  'docker rm': { options: [FORCE, '-v|--volumes'], operands: ['anything'], neighbours: ['docker rm old', 'docker rmi -f old'] },
  'docker run': { options: ['--privileged', '-v|--volume='], operands: ['anything'], firstOption: '--rm', neighbours: ['docker run --rm alpine'] },
  'docker system prune': { options: ['-a|--all', FORCE, '--volumes'], neighbours: ['docker system df'] },
  'docker compose down': { options: ['-v|--volumes'], firstOption: '--remove-orphans', neighbours: ['docker compose down', 'docker compose -f compose.yml up'] },
  'kubectl delete': { options: ['-f|--filename=', '-A|--all-namespaces', '--all', '--force'], operands: ['pod', 'anything'], neighbours: ['kubectl -n default get pods'] },
  'kubectl apply': { options: ['-f|--filename='], firstOption: '--wait', neighbours: ['kubectl -n default get pods'] },
  'helm uninstall': { operands: ['anything'], neighbours: ['helm -n default list'] },
  'terraform apply': { options: ['-auto-approve', '-destroy'], neighbours: ['terraform -chdir=. plan'] },
  'terraform destroy': { options: ['-auto-approve'], neighbours: ['terraform -chdir=. plan -destroy'] },
}))

/** To these, the order of the words is part of their meaning: a script, a command or an expression follows. */
export const HAS_FIXED_ORDER =
  /^((ba|z|da|k)?sh|fish|pwsh|powershell|python[\d.]*|node|deno|bun|npx|ruby|perl|php|java|awk|osascript|sudo|su|doas|env|eval|exec|command|xargs|ssh|timeout|kill|set|export|echo|printf|test|find|go|openssl|gcc|clang|ffmpeg)$/

/** A hook has no rule to read, so it is tried on these, and on reading `.env`. */
export const DANGEROUS_COMMANDS = ['git push --force *', 'git reset --hard *', 'rm -rf *']
