# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-list-past-the-end
profile: sep-50
profile_version: '1.0'
title: The list ends at the supply
kind: negative
tier: interop
method: get-token-id
tags: [n28]
rationale: Catches a last place that a burn leaves behind.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs: { from: alice, id: first }
    may_fail: true
inputs: { index: total_supply() }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-past-the-end }
