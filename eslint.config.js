import path from 'node:path'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** A folder of src may import only from those before it. */
const LAYERS = [
  'primitives',
  'project',
  'transcript',
  'checks',
  'config',
  'inspect',
  'compare',
  'fix',
  'output',
  'entry',
]
const WITHOUT_INPUT_AND_OUTPUT = ['checks/rules', 'checks/judge', 'inspect/guards', 'output/render']
const WITH_RUNNER_TOOLKIT = ['entry/action', 'entry/github', 'inspect/github']

const RUNNER_TOOLKIT = {
  group: ['@actions/core', '@actions/github', '@actions/artifact'],
  message: `Only ${WITH_RUNNER_TOOLKIT.join(', ')} talk to the runner.`,
}
const INPUT_AND_OUTPUT = {
  regex: '^(node:(?!util$)|@actions/)',
  message: 'Rules, the judge and renderers do no I/O.',
}

/** It resolves each import, static or dynamic, so no spelling of a path gets past it. */
const layerOrder = {
  create(context) {
    const layerOf = (file) => path.relative(path.join(import.meta.dirname, 'src'), file).split(path.sep)[0]
    const own = layerOf(context.filename)
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return
      const other = layerOf(path.resolve(context.filename, '..', source.value))
      if (LAYERS.indexOf(other) > LAYERS.indexOf(own))
        context.report({
          node: source,
          message: `src/${own} comes before src/${other}; see docs/architecture.md.`,
        })
    }
    return {
      Program(node) {
        if (!LAYERS.includes(own))
          context.report({ node, message: `Put it in one of: ${LAYERS.join(', ')}.` })
      },
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    }
  },
}

const inFolders = (folders) => folders.map((folder) => `src/${folder}/**`)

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
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { 'layer-order': layerOrder } } },
    rules: { 'local/layer-order': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: inFolders(WITH_RUNNER_TOOLKIT),
    rules: { 'no-restricted-imports': ['error', { patterns: [RUNNER_TOOLKIT] }] },
  },
  {
    files: inFolders(WITHOUT_INPUT_AND_OUTPUT),
    rules: {
      'no-restricted-imports': ['error', { patterns: [INPUT_AND_OUTPUT] }],
      'no-restricted-globals': ['error', 'process', 'fetch', 'console'],
    },
  },
)
