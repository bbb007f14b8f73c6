name: Estamora conformance
description: Checks a compiled Soroban contract against its SEPs on the real host, and signs a receipt that a release can gate on.
author: Estamora
branding:
  icon: check-circle
  color: purple

inputs:
  command:
    description: '`run`, `explore`, `validate`, `digest`, `verify`, `kay validate` or `kay run`. By default `run` with a contract, `kay run` with an extractor, and otherwise `validate`. An input that only `verify` reads needs `command: verify`.'
  # Each "(none)" lets the Action tell an input that was left out from one that is empty.
  wasm:
    description: The compiled contract. It can be several paths, globs and `!` exclusions, one to a line. Left out of `command` `run`, it is the config's contracts. If it is empty, the step fails.
    default: (none)
  upgrade-from:
    description: Judges `wasm` as an upgrade of this wasm, or of the deployed contract at this `C…` address, which is read through `rpc-url`. For `verify`, the old wasm to require, or its `sha256:HEX`.
  asset:
    description: "`CODE:ISSUER`, to run that asset's Stellar Asset Contract in place of a wasm."
    default: (none)
  contract:
    description: A deployed contract's `C…` address. It is read through `rpc-url` and run on a fork. Nothing is sent.
    default: (none)
  extractor:
    description: For `kay run`, and a KAY receipt's `rerun`, the shell command of the extractor.
    default: (none)
  subject:
    description: The extractor's file, which a KAY receipt is about. For `kay run`, by default the file that the command plainly runs.
  timeout:
    description: For `kay run`, how many seconds the extractor has for one answer. By default 10.
  backend:
    description: '`embedded` (the default), `rpc` to run on a local network, or `auto` to run there if its node can take the wasm. For `verify`, the backend to require.'
  rpc-url:
    description: The node's address. For `backend` `rpc` and `auto`, by default `http://localhost:8000/rpc`.
  rpc-headers:
    description: 'Headers for every request to the node, one to a line, as `Name: value`. They add to those in `ESTAMORA_RPC_HEADERS`.'
  rpc-wait:
    description: How many seconds to wait for a node that is not answering. By default 120.
  profile:
    description: The profile, as `id@version`. By default the config's, or each standard that the contract is meant to meet. `safety` runs beside any other, and alone if it is named.
  corpus:
    description: A folder that holds `profiles/` and `vectors/`. It replaces the built-in corpus. For KAY, a folder of vectors.
  config:
    description: The config file. By default `estamora.yaml` or `estamora.yml`, if there is one.
  only:
    description: Ids of the vectors to run alone, one to a line. `verify` refuses the receipt of such a run.
  explore:
    description: How many generated calls to judge after the vectors, or `true` for 5,000. What they find fails the run, and is in the artifact as vectors. For `command` `explore`, how many to judge, with no vectors and no receipt, going on from the sequences in the cache.
  seed:
    description: The seed of those calls. By default it follows from the wasm's hash, so that the same wasm gets the same verdict. For `command` `explore` it is random.
  workers:
    description: How many threads share the contracts, or the generated calls. By default one for each core, up to 8. It changes no result.
  fail-on:
    description: The laxest tier that fails the run, of `spec`, `safety` (the default) and `interop`. For `verify`, the weakest setting to accept.
  format:
    description: How the report is printed to the log, as `text` (the default), `json`, `markdown`, `junit` or `sarif`.
  report:
    description: Where to write the JSON report, by default in a new folder in the runner's temporary one. With several paths or a glob, each contract's name goes before the extension.
  receipt:
    description: Where to write the receipt, named in the same way. For `verify`, the receipt to check.
  artifact-name:
    description: The name of the artifact that holds each contract's report, receipt and predicate, with the SARIF and JUnit files. By default, one that no other run has.
  comment:
    description: '`true` keeps the summary in a comment on the pull request. It needs `pull-requests: write`.'
  label:
    description: Tells apart the check runs, comments and cached reports of matrix jobs whose other inputs are the same.
  signing-key:
    description: The key that signs the receipt, from a secret, as a Stellar `S…` seed or Ed25519 PEM. Without it, the receipt is unattributed.
  key:
    description: For `verify`, the signers to trust, one to a line. Each is a `G…` address, a public key in PEM, or a PEM file.
  rerun:
    description: For `verify`, `true` runs the vectors again and requires the same result, so that no signer need be trusted.
  attested-by:
    description: For `verify`, the workflow whose GitHub attestation to check in place of a receipt, as `OWNER/REPO/.github/workflows/FILE`. It needs `repository`.
  repository:
    description: For `verify`, the repository that the run must have been in, as `OWNER/REPO`.
  commit:
    description: For `verify`, the commit that the run must have been at.
  max-age:
    description: For `verify`, the greatest age to accept, such as `7d`.
  profile-digest:
    description: For `verify`, the digest to require in place of the profile's own.
  corpus-digest:
    description: For `verify`, the digest to require in place of the corpus's own.
  allow-waivers:
    description: For `verify`, `true` accepts a run that had waivers.
  allow-stand-ins:
    description: For `verify`, `true` accepts a run that had stand-in collaborators.
  github-token:
    description: The token for the check run (`checks` permission), the comment and `attested-by`. The job summary, the artifact and the cache need none.
    default: ${{ github.token }}

outputs:
  status:
    description: '`CONFORMANT`, `NON_CONFORMANT`, `INCONCLUSIVE`, `PROFILE_ERROR`, `EXECUTION_ERROR`, `USAGE_ERROR` or `INTERNAL_ERROR`. With several contracts, it is the worst. `validate` gives `VALID` for a good corpus, `explore` gives `NO_FINDINGS` for a whole search that found nothing, and `verify` gives `NON_CONFORMANT` for any refused receipt.'
  exit-code:
    description: The exit code that the command line would give.
  corpus-digest:
    description: The digest of the corpus, as `sha256:HEX`.
  report:
    description: The path of the JSON report. With several contracts, one to a line.
  receipt:
    description: The path of the receipt. With several contracts, one to a line. An aborted run has none. For `verify`, those that were accepted.
  wasm:
    description: For `verify`, the paths of the accepted contracts, one to a line. Empty unless all were.
  sarif:
    description: The path of one SARIF file for all the contracts, for `github/codeql-action/upload-sarif`.
  junit:
    description: The path of one JUnit XML file for all the contracts.
  predicate:
    description: The path of the receipt's predicate, for `actions/attest`. With several contracts, one to a line.
  predicate-type:
    description: The predicate's type, for `actions/attest`.
  artifact-name:
    description: The name of the uploaded artifact. Empty when none was uploaded.

runs:
  using: node24
  main: dist/action/index.js
