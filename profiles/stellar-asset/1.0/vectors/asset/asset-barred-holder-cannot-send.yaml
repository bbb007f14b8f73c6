# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-barred-holder-cannot-send
profile: stellar-asset
profile_version: '1.0'
title: A barred holder cannot send
kind: negative
tier: spec
method: transfer
rationale: Catches a debit that ignores the trustline's flag.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
  authorization: { alice: false }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: holder-not-authorized
