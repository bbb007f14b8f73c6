import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Top to bottom: a folder imports only from folders after it.
const LAYERS = [
  'library',
  'receipt',
  'report',
  'explore',
  'runner',
  'fixture',
  'judge',
  'ledger',
  'contract',
  'kay',
  'corpus',
  'model',
];
const FRONTS = ['action', 'cli'];

function forbidImports(files, folders, { library }) {
  const targets = [`(${folders.join('|')})/`, ...(library ? [] : ['index\\.js$'])];
  const regex = `^(\\.\\./|\\./(?=${FRONTS.join('|')}))+(${targets.join('|')})`;
  const message = 'Imports run one way: see docs/architecture.md.';
  const selector = `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': ['error', { selector, message }],
    },
  };
}

const importOrder = [
  ...FRONTS.map((front) =>
    forbidImports(`src/${front}/**`, [...FRONTS.filter((other) => other !== front), ...LAYERS], {
      library: true,
    }),
  ),
  forbidImports('src/index.ts', FRONTS, { library: true }),
  ...LAYERS.map((layer, depth) =>
    forbidImports(
      `src/${layer}/**`,
      [...FRONTS, ...LAYERS.slice(0, depth), ...(layer === 'judge' ? ['ledger'] : [])],
      { library: false },
    ),
  ),
];

export default defineConfig(
  { ignores: ['dist/', 'src/**/generated/', '**/target/', 'coverage/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  importOrder,
);
