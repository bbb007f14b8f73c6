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
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 24
          cache: npm
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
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

  paths:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 24
      - name: Use the CLI in a folder whose name has a space and an accent
        run: |
          estamora() { node "$GITHUB_WORKSPACE/dist/cli/index.js" "$@"; }
          mkdir -p 'my tökens/out'
          cp examples/token.wasm 'my tökens/out/good.wasm'
          cp test/contracts/reference-token.wasm 'my tökens/bad.wasm'
          cd 'my tökens'
          printf 'constructor_args: { fault: transfer_credits_short }\r\n' >bad.yaml

          estamora run --wasm out/good.wasm --report out/report.json --receipt out/receipt.json
          estamora verify out/receipt.json --wasm out/good.wasm --rerun
          estamora explore --wasm bad.wasm --config bad.yaml --seed 1 --calls 200 --out out/found || status=$?
          test "${status:-0}" = 1
          printf 'vectors: out/found\r\n' >found.yaml
          estamora validate --config found.yaml
          estamora kay validate
      - name: Give the Action a glob, with the runner's own separator
        uses: ./
        with:
          wasm: ${{ runner.os == 'Windows' && 'my tökens\out\*.wasm' || 'my tökens/out/*.wasm' }}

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
