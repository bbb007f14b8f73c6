# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-withdraw-deposit
profile: sep-56
profile_version: '1.0'
title: withdraw and then deposit gains nothing
kind: invariant
tier: safety
method: deposit
tags: [v18]
rationale: Catches withdraw and deposit using different rates, or both rounding for the caller.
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
inputs: { assets: '2 * lot + 1', receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: It issues no more shares than were burnt.
    predicate: result <= first
