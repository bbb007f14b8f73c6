# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-mint-of-largest
profile: sep-56
profile_version: '1.0'
title: A price past the largest i128 is not quoted as small
kind: boundary
method: preview-mint
tags: [v11]
rationale: Catches a wide product that is cut down to 128 bits without a check.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: i128.max }
authorization: { actors: [], expected: not_required }
expected: { outcome: either }
assertions:
  - id: not-wrapped
    category: state
    description: It is no less than a smaller mint costs.
    predicate: or_null(preview_mint(i64.max)) == null || or_null(preview_mint(shares)) == null || preview_mint(shares) >= min(i128.max, shares / i64.max * convert_to_assets(i64.max))
