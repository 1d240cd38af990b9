import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** A folder may import only from those before it. */
const LAYERS = [
  'base',
  'redact',
  'repo',
  'schema',
  'stream',
  'story',
  'facts',
  'guards',
  'compare',
  'rules',
  'judge',
  'report',
  'render',
  'config',
  'api',
  'claude',
  'load',
  'inventory',
  'rehearsal',
  'git',
  'github',
  'repair',
  'sources',
  'change',
  'action',
  'cli',
]
const PURE = ['guards', 'compare', 'rules', 'judge', 'render']

const RUNNER_TOOLKIT = {
  group: ['@actions/core', '@actions/github', '@actions/artifact'],
  message: 'Only src/action and src/github talk to the runner.',
}
const INPUT_AND_OUTPUT = {
  regex: '^(node:(?!util$)|@actions/)',
  message: 'Rules, the judge and renderers do no I/O.',
}

function restrictions(name, files, laterLayers) {
  const upward = {
    regex: `^${name === 'pipeline' ? '[.]/' : '([.][.]/)+'}(${laterLayers.join('|')})/`,
    message: `src/${name} comes before that folder; see docs/architecture.md.`,
  }
  const patterns = [
    upward,
    ...(['action', 'github'].includes(name) ? [] : [RUNNER_TOOLKIT]),
    ...(PURE.includes(name) ? [INPUT_AND_OUTPUT] : []),
  ]
  const noGlobals = PURE.includes(name)
    ? { 'no-restricted-globals': ['error', 'process', 'fetch', 'console'] }
    : {}
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }], ...noGlobals } }
}

export default defineConfig(
  { ignores: ['dist', '.tools', 'coverage'] },
  { extends: [js.configs.recommended, ts.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  restrictions('pipeline', ['src/*.ts'], ['action', 'cli']),
  LAYERS.map((name, index) =>
    restrictions(name, [`src/${name}/**`], name === 'cli' ? ['action'] : LAYERS.slice(index + 1)),
  ),
)
