# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-while-new
profile: sep-56
profile_version: '1.0'
title: redeem keeps to max_redeem while shares are new
kind: state
method: redeem
tags: [v8]
rationale: In redeem, catches a lock-up that the limit reports and this exit does not keep.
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
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: carol, owner: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
