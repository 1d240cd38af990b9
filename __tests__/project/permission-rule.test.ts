// Each answer here was seen on the pinned CLI.
import { firesFor, parseMatcher } from '../../src/project/matcher.js'
import {
  isRuleForTool,
  matchesCommand,
  parseRule,
  ruleKey,
  splitRules,
} from '../../src/project/permission-rule.js'

test.each([
  ['Bash', 'Bash(*)'],
  ['Read', 'Read(*)'],
  ['Bash(git push:*)', 'Bash(git push *)'],
  ['Task(Explore)', 'Agent(Explore)'],
  ['mcp__db', 'mcp__db__*'],
])('%s and %s decide alike', (one, other) => expect(ruleKey(one)).toBe(ruleKey(other)))

test.each([
  ['Bash', 'Bash()'],
  ['Bash', ' Bash'],
  ['Bash', 'Bash(:*)'],
  ['Bash(touch:*)', 'Bash(touch:*) '],
  ['Bash(touch:*)', 'Bash (touch:*)'],
  ['Bash(touch:*)', 'Bash( touch:*)'],
  ['Bash(touch:*)', 'Bash(touch :*)'],
  ['Bash(touch made)', 'Bash(touch  made)'],
  ['Bash(git * push *)', 'Bash(git * push:*)'],
  ['Read(.env)', 'read(.env)'],
])('%j and %j do not', (one, other) => expect(ruleKey(one)).not.toBe(ruleKey(other)))

test.each([
  ['Bash(touch:*)', 'touch', true],
  ['Bash(touch *)', 'touch made', true],
  ['Bash(touch:*)', 'touchy', false],
  ['Bash(t*h:*)', 'touch made', false],
  ['Bash(git * push *)', 'git -C . push origin', true],
  ['Bash(git * push:*)', 'git -C . push origin', false],
  ['Bash(touch made )', 'touch made', false],
  ['Bash()', 'touch made', false],
  ['Read', 'touch made', false],
])('%s on %j: %s', (rule, command, matches) => expect(matchesCommand(parseRule(rule), command)).toBe(matches))

test.each([
  ['Ba*', 'Bash', true],
  ['*', 'Read', true],
  ['Task', 'Agent', true],
  ['mcp__db', 'mcp__db__query', true],
  ['mcp__db', 'mcp__dbx__query', false],
  ['mcp__db__query', 'mcp__db__query__all', false],
])('%s is about %s: %s', (rule, tool, isAbout) => expect(isRuleForTool(parseRule(rule), tool)).toBe(isAbout))

test.each([
  ['Read Bash(touch made),Edit', ['Read', 'Bash(touch made)', 'Edit']],
  ['Bash(echo (a) b) Bash(ls)', ['Bash(echo (a) b)', 'Bash(ls)']],
  ['Bash(echo "(a" b),Bash(ls)', ['Bash(echo "(a" b)', 'Bash(ls)']],
  ['Bash(echo a)Bash(ls)', ['Bash(echo a)Bash(ls)']],
  ['Read\nBash(ls)', ['Read\nBash(ls)']],
  [
    ['Read, Grep', 'Edit'],
    ['Read', 'Grep', 'Edit'],
  ],
])('the list %j', (list, rules) => expect(splitRules(list)).toEqual(rules))

test.each([
  ...['', '*', '.*', ' Bash ', 'Edit | Bash', 'Edit,Bash', 'Bash|', '^Bash$'].map((matcher) => [
    matcher,
    'Bash',
    true,
  ]),
  ...['Edit Bash', ' ', ' * ', '|', 'as', 'bash', 'Bash('].map((matcher) => [matcher, 'Bash', false]),
  ['^Task$', 'Agent', true],
  ['Bash', 'Monitor', true],
])('the matcher %j fires for %s: %s', (matcher, tool, fires) =>
  expect(firesFor(parseMatcher(matcher), tool)).toBe(fires),
)
