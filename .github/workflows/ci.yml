name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Make a key for this job, since forks get no secrets
        id: key
        run: |
          openssl genpkey -algorithm ed25519 -out "$RUNNER_TEMP/key.pem"
          openssl pkey -in "$RUNNER_TEMP/key.pem" -pubout -out "$RUNNER_TEMP/public.pem"
          echo "::add-mask::$(sed -n 2p "$RUNNER_TEMP/key.pem")"
          { echo 'pem<<END_OF_KEY'; cat "$RUNNER_TEMP/key.pem"; echo END_OF_KEY; } >>"$GITHUB_OUTPUT"
      - name: Check the example token
        id: conformance
        uses: ./
        with:
          wasm: examples/token.wasm
          signing-key: ${{ steps.key.outputs.pem }}
      - name: Verify its receipt
        uses: ./
        with:
          command: verify
          wasm: examples/token.wasm
          receipt: ${{ steps.conformance.outputs.receipt }}
          key: ${{ runner.temp }}/public.pem

  quickstart:
    uses: ./.github/workflows/conformance.yml
    with:
      # The example is already built. This hands it over as an artifact, for the gate.
      build-command: ls examples/token.wasm
      wasm: examples/token.wasm

  gate:
    needs: quickstart
    uses: ./.github/workflows/release-gate.yml
    with:
      wasm: token.wasm
      wasm-artifact: ${{ needs.quickstart.outputs.wasm-artifact }}
      receipt-artifact: ${{ needs.quickstart.outputs.artifact-name }}
      rerun: true
