# Releases a token only if those very bytes conform. Copy this to .github/workflows/, put your
# contract's name in place of token.wasm, and set the two halves of an Ed25519 key:
#   the secret ESTAMORA_SIGNING_KEY    an `S…` seed, or a private key in PEM
#   the variable ESTAMORA_PUBLIC_KEY   its `G…` address, or the public key in PEM
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  conformance:
    uses: estamora/conformance/.github/workflows/conformance.yml@v1
    with:
      build-command: |
        rustup target add wasm32v1-none
        # Lets soroban-sdk build without stellar-cli, which would trim unused types from the wasm.
        export SOROBAN_SDK_BUILD_SYSTEM_SUPPORTS_SPEC_SHAKING_V2=1
        cargo build --locked --release --target wasm32v1-none
      wasm: target/wasm32v1-none/release/token.wasm
    secrets:
      signing-key: ${{ secrets.ESTAMORA_SIGNING_KEY }}

  gate:
    needs: conformance
    uses: estamora/conformance/.github/workflows/release-gate.yml@v1
    with:
      wasm: token.wasm
      wasm-artifact: ${{ needs.conformance.outputs.wasm-artifact }}
      receipt-artifact: ${{ needs.conformance.outputs.artifact-name }}
      key: ${{ vars.ESTAMORA_PUBLIC_KEY }}
      # The gate refuses a run whose config has waivers, or that used a stand-in, unless told to.
      # allow-waivers: true
      # allow-stand-ins: true

  release:
    needs: [conformance, gate]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ needs.conformance.outputs.wasm-artifact }}
          path: contract
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        # A gate that trusts an attestation checks no receipt, so none is attached.
        if: needs.gate.outputs.receipt-sha256
        with:
          name: ${{ needs.conformance.outputs.artifact-name }}
          path: verdict
      # Any job of the run can replace an artifact, even after the gate.
      - name: Release the bytes that the gate accepted
        id: release
        env:
          WASM_SHA256: ${{ needs.gate.outputs.sha256 }}
          RECEIPT_SHA256: ${{ needs.gate.outputs.receipt-sha256 }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=()
          attach() {
            sha256sum --check --strict <<<"$2  $1"
            files+=("$1")
          }
          attach contract/token.wasm "$WASM_SHA256"
          if [[ -n "$RECEIPT_SHA256" ]]; then
            attach verdict/receipt.json "$RECEIPT_SHA256"
          fi
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}"
