import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import i18n from './apps/web/i18n/lint.js';

const TESTS = ['**/*.test.ts', '**/test/**', '**/e2e/**'];

export default defineConfig(
  {
    ignores: ['**/dist', '**/build', '**/.svelte-kit', '**/.wrangler', '.node', '**/test-results', '**/messages.d.ts'],
  },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // Typed-array indexes in the move generator and the matcher are in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // The app is always served from the root of its origin.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or a property that fails leaves its test green.',
        },
      ],
    },
  },
  ...[
    ['feed', 'game'],
    ['game', 'feed'],
  ].map(([own, other]) => ({
    files: [`apps/worker/src/${own}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^(\\.\\./)+${other}/`, message: 'What games and feeds share belongs in objects/.' }] },
      ],
    },
  })),
  {
    files: ['apps/web/src/**/*.{ts,svelte}'],
    ignores: TESTS,
    plugins: { i18n },
    rules: { 'i18n/no-bare-text': 'error', 'i18n/no-error-message': 'error' },
  },
  {
    files: ['packages/{analysis,engine,tournament}/src/**/*.ts'],
    ignores: [...TESTS, 'packages/analysis/src/process.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', '@pawnhall/protocol*', 'chessops*', 'chess.js'] }],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The caller passes the time in.' },
        { object: 'performance', property: 'now', message: 'Bound work by count, not by time.' },
        { object: 'Math', property: 'random', message: 'The caller passes randomness in.' },
      ],
    },
  },
);
