# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-withdraw-of-other-remainder
profile: sep-56
profile_version: '1.0'
title: preview_withdraw rounds up whatever the remainder
kind: boundary
method: preview-withdraw
tags: [v6]
rationale: >-
  Catches preview_withdraw rounding to the nearest, which is right for half of all amounts.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1 + 1' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-remainder
    category: state
    description: So do the next amounts.
    predicate: all(range(5), k => preview_withdraw(assets + k) * 1000 >= convert_to_shares((assets + k) * 1000))
