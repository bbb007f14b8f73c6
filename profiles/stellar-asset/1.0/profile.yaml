# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: stellar-asset
  version: '1.0'
  title: Stellar Asset Contract
  status: stable
  summary: SEP-41 as the built-in contract of a classic asset has it, for holders with trustlines.
  license: Apache-2.0
  provenance:
    source: upstream-implementation
    derived_from: CAP-46-6, CAP-67 and the contract in soroban-env-host
    interpretation_notes:
      - Every event ends in a topic that equals name(), and decimals() is 7.
      - An account's balance is a trustline, and so an i64. A contract's is an i128.
      - Set-up gives each account a trustline, since without one even balance() is refused.
      - >-
        A holder who is not authorized can neither send, receive nor burn, but can approve and be
        clawed back from.
      - >-
        Clawback and barring need the flags of the issuer. Where a deployed asset lacks them,
        their vectors do not apply.
      - >-
        An allowance's entry is extended only when its expiry is raised, and not by an approval of
        zero. So an allowance can be lost early, which SEP-41 forbids and no issuer can mend. Here it
        is a warning.
      - >-
        There is no total_supply and no initializer. The issuer, whose transfers are mints and
        burns, is never an actor.
extends: sep-41@1.0
includes:
  methods: methods.yaml
  events: events.yaml
  behavior: behavior.yaml
  failures: failures.yaml
  vectors: [asset]
  shared_vectors: [common, sep-41]
