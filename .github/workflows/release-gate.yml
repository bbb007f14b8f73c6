name: Release gate

on:
  workflow_call:
    inputs:
      wasm:
        description: The compiled contract's path in `wasm-artifact`. Or several paths, globs and `!` exclusions, one to a line.
        type: string
        required: true
      wasm-artifact:
        description: The artifact of this run that holds the wasm to release.
        type: string
        required: true
      upgrade-from:
        description: The wasm that it is to replace, in the checkout or in `upgrade-from-artifact`, or that wasm's `sha256:HEX`. Without it, a fresh deployment is required.
        type: string
      upgrade-from-artifact:
        description: An artifact of this run that holds the old wasm.
        type: string
      receipt-artifact:
        description: The artifact of this run that holds the receipts. Required, except with `attested-by`.
        type: string
      key:
        description: The signers to trust, one to a line. Each is a `G…` address, a public key in PEM, or a PEM file in the checkout.
        type: string
      rerun:
        description: Whether to run the vectors again, and let that run decide.
        type: boolean
        default: false
      attested-by:
        description: The workflow whose attestation to trust in place of a receipt, as `OWNER/REPO/.github/workflows/FILE`.
        type: string
      repository:
        description: The repository to require. With `key` or `attested-by`, by default this one.
        type: string
      commit:
        description: The commit to require. With `key` or `attested-by`, by default this run's.
        type: string
      backend:
        description: The backend to require, `rpc` or `embedded`.
        type: string
      max-age:
        description: The greatest age to accept, such as `7d`.
        type: string
      profile:
        description: The profile to require, as `id@version`. By default each standard that the wasm is meant to meet, or the config's.
        type: string
      profile-digest:
        description: The digest to require in place of the profile's own.
        type: string
      corpus:
        description: A folder that holds `profiles/` and `vectors/`. It replaces the built-in corpus.
        type: string
      corpus-digest:
        description: The digest to require in place of the corpus's own.
        type: string
      config:
        description: The config file. By default `estamora.yaml` or `estamora.yml`, if there is one.
        type: string
      fail-on:
        description: The weakest setting to accept, of `spec`, `safety` (the default) and `interop`.
        type: string
      allow-waivers:
        description: Whether to accept a run that had waivers.
        type: boolean
        default: false
      allow-stand-ins:
        description: Whether to accept a run that had stand-in collaborators.
        type: boolean
        default: false
      action-ref:
        description: The Action's commit or tag, read only on a runner that does not set `job.workflow_sha`, such as act.
        type: string
    outputs:
      sha256:
        description: The SHA-256 of the wasm that was accepted, in hex. Of several, one to a line. Empty unless all were.
        value: ${{ jobs.gate.outputs.sha256 }}
      receipt-sha256:
        description: The SHA-256 of the receipt that was accepted, in hex. Empty unless one was, as with `attested-by`.
        value: ${{ jobs.gate.outputs.receipt-sha256 }}
      checksums:
        description: Each accepted wasm, by its path in `wasm-artifact`, as `sha256sum --check` reads it.
        value: ${{ jobs.gate.outputs.checksums }}

# No `permissions`: every caller would have to grant `attestations: read`, which few need.
jobs:
  # No `if`: branch protection takes a skipped job for a pass.
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      sha256: ${{ steps.accept.outputs.sha256 }}
      receipt-sha256: ${{ steps.accept.outputs.receipt-sha256 }}
      checksums: ${{ steps.accept.outputs.checksums }}
    steps:
      # `required` lets an empty value through, such as the output of a job that failed.
      - name: Check the inputs
        id: inputs
        env:
          WASM_ARTIFACT: ${{ inputs.wasm-artifact }}
          RECEIPT_ARTIFACT: ${{ inputs.receipt-artifact }}
          KEY: ${{ inputs.key }}
          RERUN: ${{ inputs.rerun }}
          ATTESTED_BY: ${{ inputs.attested-by }}
          REPOSITORY: ${{ inputs.repository }}
          COMMIT: ${{ inputs.commit }}
          ACTION_REF: ${{ job.workflow_sha || inputs.action-ref }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          given() { [[ "$1" =~ [^[:space:]] ]]; }
          given "$ACTION_REF" || refuse 'This runner does not set job.workflow_sha. Give the input "action-ref".'
          # With no name, download-artifact would take every artifact of the run.
          given "$WASM_ARTIFACT" || refuse 'The input "wasm-artifact" is empty, so there is no wasm to release.'
          if given "$ATTESTED_BY"; then
            [[ -z "$RECEIPT_ARTIFACT" ]] || refuse 'Give "attested-by" or "receipt-artifact", not both.'
          else
            given "$KEY" || [[ "$RERUN" == true ]] || refuse 'Nothing would be verified. Give "key", "rerun" or "attested-by".'
            given "$RECEIPT_ARTIFACT" || refuse 'The input "receipt-artifact" is empty, so there is no receipt to verify.'
          fi
          # The Action would take a blank for no condition.
          [[ "$REPOSITORY$COMMIT" != *[[:space:]]* ]] || refuse 'The inputs "repository" and "commit" must hold no white space.'
          # A rerun alone cannot vouch for these two.
          if given "$KEY$ATTESTED_BY"; then
            REPOSITORY=${REPOSITORY:-$GITHUB_REPOSITORY}
            COMMIT=${COMMIT:-$GITHUB_SHA}
          fi
          printf '%s\n' "repository=$REPOSITORY" "commit=$COMMIT" >>"$GITHUB_OUTPUT"
      - name: Check out the caller, for its config and vectors
        uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      # `uses: ./` would be the caller's checkout, and `uses:` takes no expression.
      - name: Check out the Action at this workflow's commit
        uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          repository: ${{ job.workflow_repository || 'estamora/conformance' }}
          ref: ${{ job.workflow_sha || inputs.action-ref }}
          path: .estamora-action
          persist-credentials: false
      # Outside the workspace, so that no artifact can replace the Action, the config or a key.
      - name: Download the wasm
        uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ inputs.wasm-artifact }}
          path: ${{ runner.temp }}/estamora-wasm
      - name: Download the receipt
        if: inputs.receipt-artifact
        uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ inputs.receipt-artifact }}
          path: ${{ runner.temp }}/estamora-receipt
      - name: Download the old wasm
        if: inputs.upgrade-from-artifact
        uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ inputs.upgrade-from-artifact }}
          path: ${{ runner.temp }}/estamora-old
      - name: Locate the wasm
        id: locate
        env:
          WASM: ${{ inputs.wasm }}
        run: |
          if [[ ! "$WASM" =~ [^[:space:]] ]]; then
            echo '::error::The input "wasm" is empty.'
            exit 1
          fi
          folder="$RUNNER_TEMP/estamora-wasm/"
          delimiter=$(openssl rand -hex 12)
          {
            echo "wasm<<$delimiter"
            # An exclusion with no slash holds in any folder.
            while read -r line; do
              case $line in
                '!'*/*) echo "!$folder${line#!}" ;;
                '!'* | '') echo "$line" ;;
                *) echo "$folder$line" ;;
              esac
            done <<<"$WASM"
            echo "$delimiter"
          } >>"$GITHUB_OUTPUT"
      - name: Verify
        id: verify
        uses: ./.estamora-action
        with:
          command: verify
          wasm: ${{ steps.locate.outputs.wasm }}
          receipt: ${{ inputs.receipt-artifact && format('{0}/estamora-receipt/receipt.json', runner.temp) || '' }}
          upgrade-from: ${{ inputs.upgrade-from-artifact && format('{0}/estamora-old/{1}', runner.temp, inputs.upgrade-from) || inputs.upgrade-from }}
          key: ${{ inputs.key }}
          rerun: ${{ inputs.rerun }}
          attested-by: ${{ inputs.attested-by }}
          repository: ${{ steps.inputs.outputs.repository }}
          commit: ${{ steps.inputs.outputs.commit }}
          backend: ${{ inputs.backend }}
          max-age: ${{ inputs.max-age }}
          profile: ${{ inputs.profile }}
          profile-digest: ${{ inputs.profile-digest }}
          corpus: ${{ inputs.corpus }}
          corpus-digest: ${{ inputs.corpus-digest }}
          config: ${{ inputs.config }}
          fail-on: ${{ inputs.fail-on }}
          allow-waivers: ${{ inputs.allow-waivers }}
          allow-stand-ins: ${{ inputs.allow-stand-ins }}
      # These are the copies that were verified. Another job can replace only the artifacts.
      - name: Name the accepted bytes
        id: accept
        env:
          WASM: ${{ steps.verify.outputs.wasm }}
          RECEIPT: ${{ steps.verify.outputs.receipt }}
        run: |
          # One line for each of the files, with its path in the artifact if that is asked for.
          name() {
            [[ -n "$2" ]] || return 0
            echo "$1<<END_OF_SUMS"
            while read -r file; do
              sum=$(sha256sum <"$file")
              echo "${sum%% *}${3:+  ${file#*estamora-wasm/}}"
            done <<<"$2"
            echo END_OF_SUMS
          } >>"$GITHUB_OUTPUT"
          name sha256 "$WASM"
          name receipt-sha256 "$RECEIPT"
          name checksums "$WASM" with-paths
