# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-after-idle-year
profile: sep-56
profile_version: '1.0'
title: Shares can be redeemed after an idle year
kind: state
tier: safety
method: redeem
tags: [v4]
rationale: Catches a total or a setting that is kept in temporary storage.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - wait: '366 * 86_400'
inputs: { shares: balance(alice), receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: paid
    category: state
    description: They still pay most of what they cost.
    predicate: result >= 5 * lot
