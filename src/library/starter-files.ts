import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { displayPath } from '../corpus/diagnostic.js';
import type { Tier } from '../model/scalars.js';
import { isExclusion } from './contracts.js';

const CONFIG_SCHEMA =
  'https://raw.githubusercontent.com/estamora/conformance/v1/schema/config.schema.json';

export function starterConfig(setup: string): string {
  return `# yaml-language-server: $schema=${CONFIG_SCHEMA}
# How estamora sets this contract up. Whatever you remove, it searches for again.

${setup}
# A folder of your own vectors.
# vectors: conformance

# Findings that you accept. They show on the report and the receipt.
# waivers:
#   - rule: transfer-of-zero-succeeds
#     reason: Zero transfers are refused on purpose.
`;
}

export const WORKSPACE_HEADER = `# yaml-language-server: $schema=${CONFIG_SCHEMA}
# How estamora sets each contract up. Whatever you remove, it searches for again.
# Keys beside \`contracts:\` are shared. A collaborator can be another of them: \`{ contract: NAME }\`.
`;

/** An expression is the one thing that a runner reads in a string. */
function inert(text: string): string {
  return text.replaceAll('${{', () => "${{ '${{' }}");
}

/** A JSON string is a YAML string too. */
function quoted(text: string): string {
  return inert(JSON.stringify(text));
}

/** An exclusion with no slash holds in any folder. */
function fromTheRoot(pattern: string, root: string): string {
  if (!isExclusion(pattern)) return displayPath(pattern, root);
  return pattern.includes('/') ? `!${displayPath(pattern.slice(1), root)}` : pattern;
}

function buildStep(folder: string, triple: string): string {
  return `      # Put the build that you release here, so that the verdict is on that very wasm.
      - run: |
          rustup target add ${triple}
          # Lets soroban-sdk build without stellar-cli, which would trim unused types from the wasm.
          export SOROBAN_SDK_BUILD_SYSTEM_SUPPORTS_SPEC_SHAKING_V2=1
          cargo build --release --target ${triple}
${folder === '' ? '' : `        working-directory: ${quoted(folder)}\n`}`;
}

export interface WorkflowSettings {
  /** As they were given, from the working folder. */
  wasm: string[];
  /** One file that they name. */
  first: string;
  config?: string;
  failOn?: Tier;
}

/** Its paths start at the repository's root, as a job's do. With no Rust there, it builds nothing. */
export function starterWorkflow(
  root: string,
  { wasm, first, config, failOn }: WorkflowSettings,
): { text: string; buildsOthers: boolean } {
  const [built, folder = '', triple = 'wasm32v1-none'] =
    /^(?:(.*)\/)?target\/(?:(wasm32[\w-]*)\/)?/.exec(displayPath(first, root)) ?? [];
  const builds = built !== undefined || existsSync(join(root, 'Cargo.toml'));
  const [only, ...others] = wasm.map((pattern) => fromTheRoot(pattern, root));
  const lines = [only, ...others].map((line = '') => `\n            ${inert(line)}`);
  const inputs = [
    `wasm: ${others.length === 0 ? quoted(only ?? '') : `|${lines.join('')}`}`,
    ...(config === undefined ? [] : [`config: ${quoted(displayPath(config, root))}`]),
    ...(failOn === undefined ? [] : [`fail-on: ${failOn}`]),
  ];
  const text = `name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  checks: write

jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
${builds ? buildStep(folder, triple) : ''}      - uses: estamora/conformance@v1
        with:
${inputs.map((input) => `          ${input}\n`).join('')}`;
  return { text, buildsOthers: builds && built === undefined };
}
