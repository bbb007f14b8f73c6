# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-balance-of-stranger
profile: sep-50
profile_version: '1.0'
title: An address that was never seen owns nothing
kind: positive
method: balance
tags: [n2]
rationale: Catches a balance that traps on a missing entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: carol }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It is zero.
    predicate: result == 0
