# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-of-one
profile: sep-56
profile_version: '1.0'
title: The least redeem is refused, or is fair
kind: boundary
tier: safety
method: redeem
tags: [v28]
rationale: Catches one share paying more than it is worth.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: either }
