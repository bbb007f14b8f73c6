# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-total-assets-after-gain
profile: sep-56
profile_version: '1.0'
title: total_assets covers the shares after a gain
kind: invariant
method: total-assets
tags: [v2, v19]
rationale: Catches a total that is the count of shares, or lags behind the conversions.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
