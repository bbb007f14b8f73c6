# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-redeem-of-other-remainder
profile: sep-56
profile_version: '1.0'
title: preview_redeem rounds down whatever the remainder
kind: boundary
method: preview-redeem
tags: [v5]
rationale: Catches preview_redeem rounding to the nearest, which is right for half of all amounts.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3 + 1 }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-remainder
    category: state
    description: So do the next amounts.
    predicate: all(range(5), k => preview_redeem(shares + k) * 1000 <= convert_to_assets((shares + k) * 1000))
