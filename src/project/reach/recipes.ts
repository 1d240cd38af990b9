// Programs that run what a file of recipes says, such as `make`.

const COMPOSE_FILES = ['compose.yml', 'compose.yaml', 'docker-compose.yml', 'docker-compose.yaml']
const RECIPE_FILES = new Map([
  ['make', ['GNUmakefile', 'makefile', 'Makefile']],
  ['just', ['justfile', 'Justfile', '.justfile']],
  ['task', ['Taskfile.yml', 'Taskfile.yaml']],
  ['compose', COMPOSE_FILES],
  ['docker-compose', COMPOSE_FILES],
  ['npm', ['.npmrc']],
  ['npx', ['.npmrc']],
  ['pnpm', ['.npmrc']],
  ['rake', ['Rakefile']],
  ['mise', ['mise.toml', '.mise.toml']],
  ['pre-commit', ['.pre-commit-config.yaml']],
  ['lefthook', ['lefthook.yml', '.lefthook.yml']],
])

/** The names of the files that these words read without naming them. */
export function recipeFilesFor(words: string[]): string[] {
  return words.flatMap((word) => RECIPE_FILES.get(word) ?? [])
}

export function hasTargets(file: string): boolean {
  return /(^|\/)\.?(GNU)?(make|just)file$|\.mk$/i.test(file)
}

/** The text without the recipes that these words do not lead to, so that one target does not reach every script. */
export function withTargets(text: string, words: string[]): string {
  const blocks = text.split(/^(?=[^\s#])/m).map((block) => ({
    block,
    targets: /^@?([^:=\n]+):(?!=)/.exec(block)?.[1]?.trim().split(/\s+/),
  }))
  const all = blocks.flatMap(({ targets = [] }) => targets).filter((name) => !name.startsWith('.'))
  const named = words.filter((word) => all.includes(word))
  const wanted = new Set(named.length > 0 ? named : all.slice(0, 1))
  const kept = new Set(blocks.filter(({ targets }) => !targets || /[%$]/.test(targets.join())))
  for (const name of wanted)
    for (const each of blocks.filter(({ targets }) => targets?.includes(name))) {
      kept.add(each)
      for (const word of each.block.split(/[\s:;|&]+/)) if (all.includes(word)) wanted.add(word)
    }
  return [...kept].map(({ block }) => block).join('\n')
}
