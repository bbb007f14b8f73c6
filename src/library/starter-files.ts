import { displayPath } from '../corpus/diagnostic.js';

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

function yamlPath(root: string, file: string): string {
  // A JSON string is a YAML string too, and an expression is the one thing that a runner reads in it.
  return JSON.stringify(displayPath(file, root)).replaceAll('${{', () => "${{ '${{' }}");
}

/** Its paths start at the repository's root, as a job's do. */
export function starterWorkflow(wasm: string, root = '.', config?: string): string {
  return `name: Conformance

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
      # Put the build that you release here, so that the verdict is on that very wasm.
      - run: |
          rustup target add wasm32v1-none
          # Lets soroban-sdk build without stellar-cli, which would trim unused types from the wasm.
          export SOROBAN_SDK_BUILD_SYSTEM_SUPPORTS_SPEC_SHAKING_V2=1
          cargo build --release --target wasm32v1-none
      - uses: estamora/conformance@v1
        with:
          wasm: ${yamlPath(root, wasm)}
${config === undefined ? '' : `          config: ${yamlPath(root, config)}\n`}`;
}
