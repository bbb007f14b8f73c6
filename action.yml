name: Estamora conformance
description: Checks a compiled Soroban contract against SEP-41 on the real host, and signs a receipt that a release can gate on.
author: Estamora
branding:
  icon: check-circle
  color: purple

inputs:
  command:
    description: '`run`, `validate`, `digest` or `verify`. By default `run`, or `validate` when no contract is named.'
  wasm:
    description: The compiled contract.
  asset:
    description: "`CODE:ISSUER`, to run that asset's Stellar Asset Contract in place of a wasm."
  contract:
    description: A deployed contract's `C…` address. It is read through `rpc-url` and run on a fork. Nothing is sent.
  backend:
    description: '`embedded` (the default), or `rpc` to run on a local network.'
  rpc-url:
    description: The node's address. For `backend` `rpc`, by default `http://localhost:8000/rpc`.
  rpc-wait:
    description: How many seconds to wait for a node that is not answering. By default 120.
  profile:
    description: The profile, as `id@version`. By default the config's, or `sep-41@1.0`.
  corpus:
    description: A folder that holds `profiles/` and `vectors/`. It replaces the built-in corpus.
  config:
    description: The config file. By default `estamora.yaml`, if there is one.
  only:
    description: Ids of the vectors to run alone, one to a line. `verify` refuses the receipt of such a run.
  fail-on:
    description: The laxest tier that fails the run, of `spec`, `safety` (the default) and `interop`. For `verify`, the weakest setting to accept.
  format:
    description: How the report is printed to the log, as `text` (the default), `json` or `markdown`.
  report:
    description: Where to write the JSON report. By default, a new folder in the runner's temporary one.
  receipt:
    description: Where to write the receipt, by default in that same folder. For `verify`, the receipt to check.
  artifact-name:
    description: The name of the artifact that holds `report.json` and `receipt.json`. By default, one that no other run has.
  signing-key:
    description: The key that signs the receipt, from a secret, as a Stellar `S…` seed or Ed25519 PEM. Without it, the receipt is unattributed.
  key:
    description: For `verify`, the signers to trust, one to a line. Each is a `G…` address, a public key in PEM, or a PEM file.
  profile-digest:
    description: For `verify`, the digest to require in place of the profile's own.
  corpus-digest:
    description: For `verify`, the digest to require in place of the corpus's own.
  allow-waivers:
    description: For `verify`, `true` accepts a run that had waivers.
  allow-stand-ins:
    description: For `verify`, `true` accepts a run that had stand-in collaborators.
  github-token:
    description: A token for GitHub's API. The annotations, the job summary and the artifact need none.
    default: ${{ github.token }}

outputs:
  status:
    description: '`CONFORMANT`, `NON_CONFORMANT`, `INCONCLUSIVE`, `PROFILE_ERROR`, `EXECUTION_ERROR`, `USAGE_ERROR` or `INTERNAL_ERROR`. `validate` gives `VALID` for a good corpus, and `verify` gives `NON_CONFORMANT` for any refused receipt.'
  exit-code:
    description: The exit code that the command line would give.
  corpus-digest:
    description: The digest of the corpus, as `sha256:HEX`.
  report:
    description: The path of the JSON report.
  receipt:
    description: The path of the receipt. Empty when the run was aborted.
  artifact-name:
    description: The name of the uploaded artifact. Empty when none was uploaded.

runs:
  using: node24
  main: dist/action/index.js
