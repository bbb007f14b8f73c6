# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-by-expired-operator
profile: sep-50
profile_version: '1.0'
title: An expired operator cannot burn
kind: negative
tier: safety
method: burn-from
tags: [n22, n12]
rationale: Catches a burn that checks the expiry of a token's approval alone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve-for-all
    inputs: { owner: alice, operator: mallory, live_until_ledger: '100000' }
  - call: approve-for-all
    inputs: { owner: alice, operator: mallory, live_until_ledger: '1100' }
  - advance_to: 1101
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
