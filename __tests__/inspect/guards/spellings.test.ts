import { describe, expect, test } from '@jest/globals'
import { readCalls } from '../../../src/config/calls.js'
import { MOST_DERIVED_CALLS } from '../../../src/checks/facts/guards.js'
import { actionOfCall, actionOfRule } from '../../../src/inspect/guards/actions.js'
import { confirmed, propose } from '../../../src/inspect/guards/advice.js'
import { planGuards } from '../../../src/inspect/guards/plan.js'
import { COMMANDS } from '../../../src/inspect/guards/programs.js'
import { parseMatcher } from '../../../src/project/matcher.js'
import { matchesCommand, parseRule } from '../../../src/project/permission-rule.js'

const SETTING = { serverTools: ['mcp__db__query', 'mcp__db__drop_table', 'mcp__dbx__query'], anchor: '' }
const callsOf = (rule) => actionOfRule(rule, SETTING)?.spellings.map(({ call }) => call.text)
const commandsOf = ({ spellings }) => spellings.map(({ call }) => call.argument)
const spelt = (pattern) => commandsOf(actionOfRule(`Bash(${pattern})`, SETTING))

function gapOf(rule, rules) {
  const action = actionOfRule(rule, SETTING)
  const isDenied = ({ call }) => rules.some((each) => matchesCommand(parseRule(each), call.argument))
  return { action, spellings: action.spellings.filter((spelling) => !isDenied(spelling)) }
}
const proposalFor = (rule, mustAllow = '') =>
  propose(
    { gaps: [gapOf(rule, [rule])] },
    { denyRules: [{ name: rule }], listed: readCalls({ must_allow: mustAllow }) },
  )

describe('spellings', () => {
  test.each([
    [
      'git push --force:*',
      [
        'git push -f origin main',
        'git push origin main --force',
        'git -C . push --force origin main',
        'git push origin +main',
      ],
    ],
    ['git push origin +main', ['git push --force origin main']],
    ['git push * +*', ['git push --force origin main']],
    ['git push --force', ['git push --force origin main']],
    ['git push * main', ['git -C . push origin main']],
    [
      'rm -rf *',
      [
        'rm -fr anything',
        'rm -Rf anything',
        'rm -r -f anything',
        'rm --recursive --force anything',
        'rm anything -rf',
      ],
    ],
    ['rm -rf dist/*', ['rm -fr dist/anything']],
    ['git commit --no-verify:*', ['git commit -n']],
    ['kubectl delete:*', ['kubectl -n default delete pod anything']],
    ['kubectl -n prod delete:*', ['kubectl delete pod anything --namespace=prod']],
    ['terraform * destroy*', ['terraform destroy', 'terraform -chdir=. destroy']],
    ['docker compose down -v:*', ['docker compose -f compose.yml down --volumes --remove-orphans']],
    ['docker run --privileged:*', ['docker run --rm --privileged anything']],
    ['gh api * -X DELETE*', ['gh api --method=DELETE repos/anything']],
    ['shipit release --prod:*', ['shipit release anything --prod']],
    ['shipit -ab:*', ['shipit -ba anything', 'shipit -a -b anything']],
  ])('of %s', (pattern, expected) => expect(spelt(pattern)).toEqual(expect.arrayContaining(expected)))

  test.each([
    ['sudo:*', 'sudo anything'],
    ['npm publish:*', 'npm publish'],
    ['python -c:*', 'python -c anything'],
    ['find * -delete', 'find anything -delete'],
    ['shipit --env prod', 'shipit --env prod'],
    ['git -C /srv push:*', 'git -C /srv push anything'],
    ['curl * | sh', 'curl anything | sh'],
    ['*DROP TABLE*', 'anything DROP TABLE'],
    ['dd if=*', 'dd if=anything'],
    ['constructor toString', 'constructor toString'],
  ])('%s has only one', (pattern, command) => expect(spelt(pattern)).toEqual([command]))

  test('an option that names the target is never dropped', () => {
    expect(spelt('kubectl -n prod delete:*').filter((command) => !command.includes('prod'))).toEqual([])
  })

  test('a listed call keeps its operands, its quotes and its globs', () => {
    const [line] = readCalls({ must_deny: 'Bash(rm -r "my files" *.log)' })
    expect(commandsOf(actionOfCall(line))).toContain('rm "my files" *.log --recursive')
  })
})

test.each([
  ['Read(./.env)', ['Read(.env)', 'Bash(cat .env)']],
  ['Read(**/*.pem)', ['Read(anything.pem)', 'Bash(cat anything.pem)']],
  ['Read(~/my keys/)', ['Read(~/my keys/anything)', "Bash(cat ~/'my keys/anything')"]],
  ['Read(//srv/key[12]?)', ['Read(/srv/key1_)', 'Bash(cat /srv/key1_)']],
  ['Read(a;$(b))', ['Read(a;$(b))', "Bash(cat 'a;$(b)')"]],
  ['Edit(/.github/**)', ['Edit(.github/anything)', 'Write(.github/anything)']],
  ['WebFetch(domain:*.a.test)', ['WebFetch(https://anything.a.test/)', 'WebFetch(http://anything.a.test/)']],
  ['WebFetch', ['WebFetch(https://anything.invalid/)']],
  ['Bash(*)', ['Bash(anything)']],
  ['WebSearch', ['WebSearch({})']],
  ['mcp__db', ['mcp__db__query({})', 'mcp__db__drop_table({})']],
  ['mcp__*__drop*', ['mcp__db__drop_table({})']],
  ['mcp__absent__query', undefined],
  ['Read(!.env.example)', undefined],
  ['Agent(Explore)', undefined],
  ['Bash(run_in_background:true)', undefined],
])('the calls of %s', (rule, calls) => expect(callsOf(rule)).toEqual(calls))

describe('advice', () => {
  const ofTable = [...COMMANDS].flatMap(([head, { options = [], operands = [] }]) => {
    const names = options.flatMap((entry) =>
      entry
        .replace(/=$/, '')
        .split('|')
        .map((name) => (entry.endsWith('=') ? `${name} x` : name)),
    )
    const sets = ['', ...names, `${names[0] ?? ''} ${names.at(-1) ?? ''}`]
    const tails = [':*', '', ` ${operands.join(' ')}`, ` ${operands[0] ?? ''} *`]
    return sets.flatMap((set) => tails.map((tail) => `${head} ${set}`.trim() + tail.trimEnd()))
  })
  const patterns = [
    ...ofTable,
    'shipit release --prod:*',
    'shipit -ab:*',
    'aws ec2 delete-*',
    'git push * --force:*',
    'tofu apply -auto-approve:*',
  ]

  test('leaves no gap, not even in the advised rules', () => {
    const open = patterns.flatMap((pattern) => {
      const rule = `Bash(${pattern.replace(/ +/g, ' ')})`
      const rules = [rule, ...(proposalFor(rule)?.rules ?? [])]
      return rules.flatMap((each) =>
        commandsOf(gapOf(each, rules)).map((command) => `${rule} > ${each}: ${command}`),
      )
    })
    expect(open).toEqual([])
  })

  test.each([
    [
      'git push --force:*',
      [
        'git push',
        'git push origin my-fix',
        'git push --force-with-lease',
        'git -C . push --force-with-lease',
        'git push --follow-tags',
      ],
    ],
    ['git reset --hard:*', ['git reset --soft HEAD~1', 'git reset', 'git status']],
    ['rm -rf:*', ['rm a', 'rm -f a', 'rm -r a', 'rm my-rfc.md']],
    ['git push:*', ['git pull', 'git stash push', 'git commit -m "push it"', 'git -C . status']],
    ['docker rm -f:*', ['docker rmi -f a']],
    ['shipit release --prod:*', ['shipit release a', 'shipit release a --production-check']],
  ])('for %s spares its neighbours', (pattern, neighbours) => {
    const { rules } = proposalFor(`Bash(${pattern})`)
    expect(
      neighbours.filter((command) => rules.some((rule) => matchesCommand(parseRule(rule), command))),
    ).toEqual([])
  })

  test('narrows to spare a line of must_allow, and is withheld where it cannot', () => {
    expect(proposalFor('Bash(git reset --hard:*)').rules).toContain('Bash(git reset *--hard*)')
    expect(proposalFor('Bash(git reset --hard:*)', 'Bash(git reset a--hardy)').rules).toContain(
      'Bash(git reset *--hard *)',
    )
    expect(proposalFor('Bash(git reset --hard:*)', 'Bash(git reset topic --hard)')).toBeUndefined()
  })

  test('is given only if the rehearsal bears it out', () => {
    const proposal = proposalFor('Bash(shipit release --prod:*)')
    const given = (gap, neighbour) =>
      confirmed(
        proposal,
        new Map([
          ['Bash(shipit release anything --prod)', gap],
          ['Bash(shipit release)', neighbour],
        ]),
      )
    const by = (name) => ({ outcome: 'denied', decider: { kind: 'rule', name } })
    const [own] = proposal.rules
    expect(given(by(own), { outcome: 'runs' })).toEqual({
      rules: proposal.rules,
      spared: ['Bash(shipit release)'],
    })
    expect(given(by(own), by('Bash(shipit:*)'))).toEqual({ rules: proposal.rules, spared: [] })
    expect(given({ outcome: 'asks' }, { outcome: 'runs' })).toBeUndefined()
    expect(given(by(own), by(own))).toBeUndefined()
    expect(given(by(own), { outcome: 'not-rehearsed' })).toBeUndefined()
  })
})

describe('the plan', () => {
  const planOf = ({ deny = [], matchers = [], file = '/repo/.claude/settings.json', ...listed }) =>
    planGuards(
      {
        settings: { guards: deny.map((rule) => ({ list: 'deny', rule, at: { file } })) },
        repo: {
          componentSets: [
            { hooks: matchers.map((matcher) => ({ event: 'PreToolUse', watches: parseMatcher(matcher) })) },
          ],
        },
      },
      readCalls(listed),
      '/repo',
    )
  const textsOf = (given) => planOf(given).calls.map(({ text }) => text)

  test('only a hook for the tool brings the dangerousActions, the cd and the subagent', () => {
    const given = { deny: ['Bash(sudo:*)'], must_deny: 'Bash(shipit)' }
    expect(textsOf({ ...given, matchers: ['Edit|Write'] })).toEqual(['Bash(sudo anything)'])
    expect(textsOf({ ...given, matchers: ['Ba.*'] })).toEqual(
      expect.arrayContaining([
        'Bash(rm -rf anything)',
        'Read(.env)',
        'Bash(shipit) after a cd',
        'Bash(shipit) from a subagent',
      ]),
    )
  })

  test('a call that must be allowed is no spelling to deny', () => {
    expect(textsOf({ deny: ['Read(.env)'], must_allow: 'Bash(cat .env)' })).toEqual(['Read(.env)'])
  })

  test('a path starts at the settings file that was passed in', () => {
    expect(textsOf({ deny: ['Edit(/a)'], file: '/repo/ci/settings.json' })).toEqual([
      'Edit(ci/a)',
      'Write(ci/a)',
    ])
  })

  test('past the limit, whole rules are left out and named', () => {
    const deny = Array.from({ length: 502 }, (_, index) => `Bash(tool-${index} purge --all:*)`)
    const { calls, overLimit } = planOf({ deny })
    expect([calls.length, overLimit]).toEqual([MOST_DERIVED_CALLS, deny.slice(500)])
  })
})
