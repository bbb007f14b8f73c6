# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-burn-keeps-the-vault-covered
profile: sep-56
profile_version: '1.0'
title: A burn leaves the shares covered
kind: boundary
tier: safety
method: burn
tags: [v19]
rationale: Catches a burn that misses the supply that the rate is reckoned with.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, amount: balance(alice) / 3 }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: either }
assertions:
  - id: covered
    category: state
    description: The shares are worth no more than the assets.
    predicate: convert_to_assets(total_supply()) <= total_assets()
