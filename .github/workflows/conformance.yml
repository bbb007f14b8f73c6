name: Conformance

on:
  workflow_call:
    inputs:
      wasm:
        description: The compiled contract's path, in the checkout, in `wasm-artifact`, or after `build-command`. Or several paths, globs and `!` exclusions, one to a line.
        type: string
        required: true
      wasm-artifact:
        description: An artifact of this run that holds the wasm.
        type: string
      build-command:
        description: A Bash script that builds the wasm. It runs in a job of its own, without the key.
        type: string
      upgrade-from:
        description: Judges the wasm as an upgrade of this one, in the checkout or in `upgrade-from-artifact`, or of the contract at this `C…` address, read through `rpc-url`.
        type: string
      upgrade-from-artifact:
        description: An artifact of this run that holds the old wasm.
        type: string
      backend:
        description: '`auto` runs on the node, or on the embedded host if the node cannot take the wasm. `rpc` insists on the node. `embedded` starts no container.'
        type: string
        default: auto
      image:
        description: The quickstart image. If empty, no container starts.
        type: string
        default: stellar/quickstart:v676-b1505.1-testing@sha256:66a19476f2ce2ed09c4dccf3f1af4d438209eee9ee05eb113a02dd926e2b03f5
      protocol-version:
        description: The protocol that the container's network runs. By default the image's own, which is 28 for the default image.
        type: string
      rpc-url:
        description: The address of a local network's node, by default the container's. Where `upgrade-from` is an address, that of the contract's network.
        type: string
      rpc-wait:
        description: How many seconds to wait for a node that is not answering.
        type: number
        default: 120
      profile:
        description: The profile, as `id@version`. By default the config's, or each standard that the contract is meant to meet.
        type: string
      corpus:
        description: A folder that holds `profiles/` and `vectors/`. It replaces the built-in corpus.
        type: string
      config:
        description: The config file. By default `estamora.yaml` or `estamora.yml`, if there is one.
        type: string
      only:
        description: Ids of the vectors to run alone, one to a line.
        type: string
      explore:
        description: How many generated calls to judge after the vectors, or `true` for 5,000. They run on the embedded host.
        type: string
      seed:
        description: The seed of those calls. By default it follows from the wasm's hash.
        type: string
      fail-on:
        description: The laxest tier that fails the run, of `spec`, `safety` (the default) and `interop`.
        type: string
      artifact-name:
        description: The name of the artifact that holds the reports, receipts and predicates. By default, one that no other run has.
        type: string
      comment:
        description: Whether to keep a comment on the pull request. Needs the permission `pull-requests`.
        type: boolean
        default: false
      label:
        description: Tells apart the check runs, comments and cached reports of matrix calls whose other inputs are the same.
        type: string
      attest:
        description: Whether to have GitHub attest the result, with no key. Needs the permissions `id-token` and `attestations`.
        type: boolean
        default: false
      action-ref:
        description: The Action's commit or tag, read only on a runner that does not set `job.workflow_sha`, such as act.
        type: string
    secrets:
      signing-key:
        description: The key that signs the receipt, as a Stellar `S…` seed or Ed25519 PEM. Without it, the receipt is unattributed.
        required: false
      rpc-headers:
        description: 'Headers for every request to the node, one to a line, as `Name: value`.'
        required: false
    outputs:
      status:
        description: The Action's status, such as `CONFORMANT`. Empty when the Action was not reached.
        value: ${{ jobs.check.outputs.status }}
      exit-code:
        description: The exit code that the command line would give.
        value: ${{ jobs.check.outputs.exit-code }}
      corpus-digest:
        description: The digest of the corpus, as `sha256:HEX`.
        value: ${{ jobs.check.outputs.corpus-digest }}
      report:
        description: The report's path on the runner that made it. Other jobs download `artifact-name`.
        value: ${{ jobs.check.outputs.report }}
      receipt:
        description: The receipt's path on that runner. Empty when the run was aborted.
        value: ${{ jobs.check.outputs.receipt }}
      predicate:
        description: The path, on that runner, of the receipt's predicate.
        value: ${{ jobs.check.outputs.predicate }}
      sarif:
        description: The path, on that runner, of the SARIF file.
        value: ${{ jobs.check.outputs.sarif }}
      junit:
        description: The path, on that runner, of the JUnit file.
        value: ${{ jobs.check.outputs.junit }}
      predicate-type:
        description: The predicate's type, for `gh attestation verify`.
        value: ${{ jobs.check.outputs.predicate-type }}
      artifact-name:
        description: The artifact that holds the reports, receipts and predicates, with `report.sarif` and `junit.xml`. Empty when none was uploaded.
        value: ${{ jobs.check.outputs.artifact-name }}
      wasm-artifact:
        description: The artifact that holds the wasm that was checked. Empty when it came from the checkout.
        value: ${{ jobs.check.outputs.wasm-artifact }}
      attestation-url:
        description: The attestation's page on GitHub, or of several the last. Empty without `attest`.
        value: ${{ jobs.attest.outputs.url }}

# Every caller must grant whatever a job asks for, even a skipped one. So `check` and `attest` ask
# for nothing, and inherit what the caller chose.
jobs:
  # A build runs its dependencies' code, so it gets no key, no id-token and no right to write.
  build:
    if: inputs.build-command && !inputs.wasm-artifact
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      artifact: ${{ steps.stage.outputs.artifact }}
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - name: Build
        env:
          BUILD_COMMAND: ${{ inputs.build-command }}
        run: bash -eo pipefail -c "$BUILD_COMMAND"
      - name: Stage the wasm
        id: stage
        env:
          WASM: ${{ inputs.wasm }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          missing='The build left no file at a path that the input "wasm" names.'
          mkdir -p "$RUNNER_TEMP/estamora-build"
          if [[ "$WASM" != *[*?[$'\n']* ]]; then
            [[ -f "$WASM" ]] || refuse "$missing"
            cp -- "$WASM" "$RUNNER_TEMP/estamora-build/"
          else
            # Several keep their folders, so that the same lines find them in the artifact.
            shopt -s globstar
            while read -r line; do
              [[ -n "$line" && "$line" != '!'* ]] || continue
              [[ "$line" != /* && "/$line" != */../* ]] || refuse 'Several paths must be within the checkout.'
              mapfile -t files < <(compgen -G "$line")
              ((${#files[@]} > 0)) || refuse "$missing"
              cp --parents -- "${files[@]}" "$RUNNER_TEMP/estamora-build/"
            done <<<"$WASM"
          fi
          # At random, since the calls of a matrix share one run's artifact names.
          echo "artifact=estamora-wasm-$(openssl rand -hex 6)" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: ${{ steps.stage.outputs.artifact }}
          path: ${{ runner.temp }}/estamora-build
          if-no-files-found: error

  check:
    needs: build
    # Also after a failed build: branch protection takes a skipped job for a pass.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    services:
      stellar:
        # An empty image starts no container.
        image: ${{ (inputs.backend == 'auto' || inputs.backend == 'rpc') && inputs.image || '' }}
        ports: ['8000:8000']
        env:
          NETWORK: local # Without it, the container joins testnet.
          ENABLE: rpc
          LIMITS: unlimited # Its `testnet` limits are tighter than mainnet's.
          PROTOCOL_VERSION: ${{ inputs.protocol-version }}
        # Friendbot starts last. The RPC is healthy before the network's limits are installed.
        options: >-
          --health-cmd "curl -s localhost:8000/friendbot | grep -q invalid_field"
          --health-interval 2s --health-timeout 5s --health-retries 150
    outputs:
      status: ${{ steps.estamora.outputs.status }}
      exit-code: ${{ steps.estamora.outputs.exit-code }}
      corpus-digest: ${{ steps.estamora.outputs.corpus-digest }}
      report: ${{ steps.estamora.outputs.report }}
      receipt: ${{ steps.estamora.outputs.receipt }}
      predicate: ${{ steps.estamora.outputs.predicate }}
      sarif: ${{ steps.estamora.outputs.sarif }}
      junit: ${{ steps.estamora.outputs.junit }}
      predicate-type: ${{ steps.estamora.outputs.predicate-type }}
      artifact-name: ${{ steps.estamora.outputs.artifact-name }}
      wasm-artifact: ${{ inputs.wasm-artifact || needs.build.outputs.artifact }}
      statements: ${{ steps.statement.outputs.statements }}
    steps:
      - name: Check the inputs and locate the wasm
        id: locate
        env:
          WASM: ${{ inputs.wasm }}
          WASM_ARTIFACT: ${{ inputs.wasm-artifact }}
          BUILD_COMMAND: ${{ inputs.build-command }}
          BUILD_RESULT: ${{ needs.build.result }}
          ACTION_REF: ${{ job.workflow_sha || inputs.action-ref }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          [[ "$WASM" =~ [^[:space:]] ]] || refuse 'The input "wasm" is empty.'
          [[ -n "$ACTION_REF" ]] || refuse 'This runner does not set job.workflow_sha. Give the input "action-ref".'
          # The checkout would be the target's, and its verdict would show on the pull request.
          [[ "$GITHUB_EVENT_NAME" != pull_request_target || -n "$WASM_ARTIFACT" ]] ||
            refuse 'On pull_request_target the checkout does not hold the pull request. Use pull_request.'
          if [[ -n "$BUILD_COMMAND" ]]; then
            [[ -z "$WASM_ARTIFACT" ]] || refuse 'Give "build-command" or "wasm-artifact", not both.'
            [[ "$BUILD_RESULT" == success ]] || refuse 'The build failed, so there is no wasm to check.'
            [[ "$WASM" == *[*?[$'\n']* ]] || WASM=${WASM##*/}
          fi
          folder=
          [[ -z "$BUILD_COMMAND$WASM_ARTIFACT" ]] || folder="$RUNNER_TEMP/estamora-wasm/"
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
      - name: Download the wasm
        if: inputs.wasm-artifact || inputs.build-command
        uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ inputs.wasm-artifact || needs.build.outputs.artifact }}
          # Outside the workspace, so that it cannot replace the Action or the config.
          path: ${{ runner.temp }}/estamora-wasm
      - name: Download the old wasm
        if: inputs.upgrade-from-artifact
        uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: ${{ inputs.upgrade-from-artifact }}
          path: ${{ runner.temp }}/estamora-old
      - name: Check the contract
        id: estamora
        uses: ./.estamora-action
        with:
          wasm: ${{ steps.locate.outputs.wasm }}
          upgrade-from: ${{ inputs.upgrade-from-artifact && format('{0}/estamora-old/{1}', runner.temp, inputs.upgrade-from) || inputs.upgrade-from }}
          backend: ${{ inputs.backend }}
          rpc-url: ${{ inputs.rpc-url }}
          rpc-headers: ${{ secrets.rpc-headers }}
          rpc-wait: ${{ inputs.rpc-wait }}
          profile: ${{ inputs.profile }}
          corpus: ${{ inputs.corpus }}
          config: ${{ inputs.config }}
          only: ${{ inputs.only }}
          explore: ${{ inputs.explore }}
          seed: ${{ inputs.seed }}
          fail-on: ${{ inputs.fail-on }}
          artifact-name: ${{ inputs.artifact-name }}
          comment: ${{ inputs.comment }}
          label: ${{ inputs.label }}
          signing-key: ${{ secrets.signing-key }}
      # As outputs, since any job of the run can replace an artifact.
      - name: Hand over what is to be attested
        id: statement
        if: ${{ !cancelled() && inputs.attest && steps.estamora.outputs.predicate }}
        env:
          RECEIPTS: ${{ steps.estamora.outputs.receipt }}
        run: |
          mapfile -t receipts <<<"$RECEIPTS"
          statements=$(jq -ecs 'length as $count | map(.payload | @base64d | fromjson
            | (.subject[0].name | split("/") | last) as $name
            | { job: (if $count > 1 then "attest \($name)" else "attest" end), $name,
                sha256: .subject[0].digest.sha256, predicate: (.predicate | tojson) })' "${receipts[@]}")
          echo "statements=$statements" >>"$GITHUB_OUTPUT"

  # Like a receipt, an attestation records any verdict. It is the gate that asks for a pass.
  attest:
    needs: check
    if: ${{ !cancelled() && inputs.attest }}
    name: ${{ matrix.statement.job || 'attest' }}
    strategy:
      fail-fast: false
      matrix:
        statement: ${{ fromJSON(needs.check.outputs.statements || '[{}]') }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      url: ${{ steps.attest.outputs.attestation-url }}
    steps:
      # Given no predicate, actions/attest would attest build provenance.
      - name: Require a result
        if: ${{ !matrix.statement.predicate }}
        run: |
          echo '::error::The check gave no result to attest.'
          exit 1
      - id: attest
        uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-name: ${{ matrix.statement.name }}
          subject-digest: sha256:${{ matrix.statement.sha256 }}
          predicate-type: ${{ needs.check.outputs.predicate-type }}
          predicate: ${{ matrix.statement.predicate }}
