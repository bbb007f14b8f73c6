import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Top to bottom: a folder imports only from folders after it.
const LAYERS = [
  'library',
  'receipt',
  'repro',
  'report',
  'runner',
  'scenarios',
  'families',
  'setup',
  'execute',
  'ledger',
  'properties',
  'kay',
  'corpus',
  'values',
  'expr',
  'contract',
  'model',
];
const FRONTS = ['action', 'cli'];
/** They do no I/O. */
const PURE = ['properties', 'values', 'expr'];

const unplaced = readdirSync(new URL('src', import.meta.url)).filter(
  (name) => ![...FRONTS, ...LAYERS, 'index.ts'].includes(name) && !name.startsWith('.'),
);
if (unplaced.length > 0) throw new Error(`Give src/${unplaced[0]} its place in LAYERS.`);

/** Packages that only one folder may know. */
const OWNERS = { '@actions/': 'action', commander$: 'cli' };

function forbidImports(folder, folders, { library }) {
  const targets = [`(${folders.join('|')})/`, ...(library ? [] : ['index\\.js$'])];
  const packages = Object.keys(OWNERS).filter((name) => OWNERS[name] !== folder);
  const up = folder === 'index.ts' ? '\\./' : '(\\./)?(\\.\\./)+(src/)?';
  const forbidden = [
    `${up}(${targets.join('|')})`,
    ...packages,
    ...(PURE.includes(folder) ? ['node:'] : []),
  ];
  const regex = `^(${forbidden.join('|')})`;
  const message = 'Imports run one way: see docs/architecture.md.';
  const pattern = `/${regex.replaceAll('/', '\\u002F')}/`;
  const selectors = [
    `ImportExpression[source.value=${pattern}]`,
    'ImportExpression[source.type!="Literal"]',
    `TSImportType Literal[value=${pattern}]`,
  ];
  return {
    files: [`src/${folder}`, `src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': ['error', ...selectors.map((selector) => ({ selector, message }))],
    },
  };
}

const importOrder = [
  ...FRONTS.map((front) =>
    forbidImports(front, [...FRONTS.filter((other) => other !== front), ...LAYERS], {
      library: true,
    }),
  ),
  forbidImports('index.ts', FRONTS, { library: true }),
  ...LAYERS.map((layer, depth) =>
    forbidImports(
      layer,
      [...FRONTS, ...LAYERS.slice(0, depth), ...(layer === 'scenarios' ? ['families'] : [])],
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
    languageOptions: { globals: globals.vitest },
  },
  importOrder,
);
