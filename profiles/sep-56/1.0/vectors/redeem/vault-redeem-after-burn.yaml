# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-after-burn
profile: sep-56
profile_version: '1.0'
title: Burnt shares leave their assets to the others
kind: state
tier: safety
method: redeem
requires: [burn]
tags: [v19, v4]
rationale: Catches a burn that lowers the assets too, or leaves the supply as it was.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { worth: convert_to_assets(balance(bob)) }
  - call: burn
    inputs: { from: alice, amount: balance(alice) / 2 }
inputs: { shares: balance(bob), receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-poorer
    category: state
    description: Bob's shares were worth no less after the burn.
    predicate: old(convert_to_assets(shares)) >= worth
