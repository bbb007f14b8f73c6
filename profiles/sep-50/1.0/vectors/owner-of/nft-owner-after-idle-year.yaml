# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owner-after-idle-year
profile: sep-50
profile_version: '1.0'
title: Ownership survives an idle year
kind: state
tier: safety
method: owner-of
tags: [n20]
rationale: Catches owners or balances that are kept in temporary storage.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { held: balance(alice) }
  - advance_to: 6400000
inputs: { id: first }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: owner
    category: state
    description: It is still alice.
    predicate: result == alice
  - id: balance
    category: state
    description: Her balance is the same.
    predicate: balance(alice) == held
