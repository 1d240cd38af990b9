import { denying, DERIVED, hooked, refusing, SETTINGS } from '../support/guards.js'
import { describeRule } from '../support/samples.js'
import { check } from '../support/set-ups.js'

describeRule('permissions/guard-gap', {
  valid: {
    'a hook that refuses `cat` of any file': check(hooked(refusing('"cat ')), DERIVED),
    'a hook that only logs': check(hooked(''), DERIVED),
    'a hook that holds everywhere': check(hooked(refusing('shipit')), {
      ...DERIVED,
      must_deny: 'Bash(shipit)',
    }),
  },
  invalid: {
    'a rule for one order of the words': [
      check(denying('Bash(git push --force:*)'), { rehearse_guards: true }),
      /spellings get past the deny rule.*would only ask/,
      `${SETTINGS}:4`,
    ],
    'a hook that looks for two words': [
      check(hooked(refusing('git push')), DERIVED),
      /past the hook.*`git -C \. push --force origin main`.*would run\nAdd to.*`Bash\(git -\* push \* \+\*\)`/,
      `${SETTINGS}:9`,
    ],
    'a hook that is lost after a cd': [
      check(hooked(refusing('shipit'), './guard.sh'), { ...DERIVED, must_deny: 'Bash(shipit)' }),
      /after a `cd`, `shipit` would run; hook `\.\/guard\.sh` exited 127[^]*CLAUDE_PROJECT_DIR.*`Bash\(shipit\)`/,
      `${SETTINGS}:9`,
    ],
    'a hook that spares subagents': [
      check(hooked(`case $call in *agent_id*) exit 0;; esac\n${refusing('shipit')}`), {
        ...DERIVED,
        must_deny: 'Bash(shipit)',
      }),
      /from a subagent, `shipit` would run/,
      `${SETTINGS}:9`,
    ],
  },
})
