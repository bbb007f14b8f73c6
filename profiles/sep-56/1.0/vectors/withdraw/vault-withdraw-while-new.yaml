# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-while-new
profile: sep-56
profile_version: '1.0'
title: withdraw keeps to max_withdraw while shares are new
kind: state
method: withdraw
tags: [v8]
rationale: In withdraw, catches a lock-up that the limit reports and this exit does not keep.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: '5 * lot', receiver: carol, from: carol, operator: carol }
inputs: { assets: '2 * lot + 1', receiver: carol, owner: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
