# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-barred-holder-cannot-receive
profile: stellar-asset
profile_version: '1.0'
title: A barred contract cannot receive
kind: negative
tier: spec
method: transfer
rationale: Catches a credit that ignores the flag in a contract's balance entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: '5' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
  authorization: { vault: false }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: holder-not-authorized
