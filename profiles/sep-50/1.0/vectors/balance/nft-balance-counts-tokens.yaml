# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-balance-counts-tokens
profile: sep-50
profile_version: '1.0'
title: balance counts the tokens that an address owns
kind: positive
method: balance
tags: [n2]
rationale: Catches a balance that is set to one by each mint.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: counted
    category: state
    description: It is the number of tokens that alice owns.
    predicate: 'result == sum(ids, i => or_null(owner_of(i)) == alice ? 1 : 0)'
