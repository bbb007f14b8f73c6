# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-the-most
profile: sep-56
profile_version: '1.0'
title: Nearly the largest mint is booked exactly
kind: boundary
method: mint
tags: [v11]
rationale: In mint, catches a total or a price that wraps or saturates at the top of the range.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: most_shares - most_shares / 1000, receiver: whale, from: whale, operator: whale }
authorization: { actors: [whale], expected: accepted }
expected: { outcome: success }
