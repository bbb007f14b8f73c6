# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: sep-41
  version: '1.0'
  title: SEP-41 token interface
  status: stable
  summary: >-
    What a fungible token on Soroban must do, what keeps its funds safe, and what integrators
    expect of it.
  license: Apache-2.0
  specification:
    name: SEP-41
    title: Soroban Token Interface
    version: '0.5.1'
    url: https://github.com/stellar/stellar-protocol/blob/d186cf3187722ebcdbd647e782449e543f9d0ef3/ecosystem/sep-0041.md
    updated: '2026-08-03'
    status: draft
  provenance:
    source: composite
    derived_from: SEP-41 0.5.1, CAP-46-6, CAP-67 and the behaviour of the Stellar Asset Contract
    interpretation_notes:
      - >-
        The tier spec is what the SEP says, its "should" included. The tier safety is what it
        leaves unsaid though funds depend on it. The tier interop is what the Stellar Asset
        Contract does and integrators have come to rely on.
      - >-
        Events may carry trailing topics and unknown map keys, and their data may be compact or a
        map.
      - >-
        The SEP names no function for minting, clawback, initialization or the supply. Set-up
        finds them, and they may always refuse.
      - No error code is prescribed, so any refusal that is the contract's own will do.
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors: [initialize, total-supply]
  shared_vectors: [common, sep-41]
