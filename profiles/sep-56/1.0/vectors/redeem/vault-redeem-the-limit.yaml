# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-the-limit
profile: sep-56
profile_version: '1.0'
title: redeem accepts exactly max_redeem
kind: boundary
tier: interop
method: redeem
tags: [v24, v9]
rationale: Catches a max_redeem that is more than redeem allows.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: max_redeem(bob), receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
