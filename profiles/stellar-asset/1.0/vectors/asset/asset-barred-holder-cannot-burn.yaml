# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-barred-holder-cannot-burn
profile: stellar-asset
profile_version: '1.0'
title: A barred holder cannot burn
kind: negative
tier: spec
method: burn
rationale: Catches a burn that lets frozen funds be redeemed.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
  authorization: { alice: false }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: holder-not-authorized
