# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-barred-holder-cannot-be-spent-from
profile: stellar-asset
profile_version: '1.0'
title: A spender cannot move a barred holder's funds
kind: negative
tier: spec
method: transfer-from
rationale: Catches a flag that is checked on the signer in place of the holder.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
  authorization: { alice: false }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: holder-not-authorized
