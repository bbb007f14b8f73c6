# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-withdraw-mint
profile: sep-56
profile_version: '1.0'
title: withdraw and then mint gains nothing
kind: invariant
tier: safety
method: mint
tags: [v18]
rationale: Catches withdraw and mint using different rates, or both rounding for the caller.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: withdraw
    inputs: { assets: '2 * lot + 1', receiver: alice, owner: alice, operator: alice }
    as: first
inputs: { shares: first, receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: It costs no less than was paid out.
    predicate: result >= 2 * lot + 1
