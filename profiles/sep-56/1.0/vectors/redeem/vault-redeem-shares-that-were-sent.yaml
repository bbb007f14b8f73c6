# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-shares-that-were-sent
profile: sep-56
profile_version: '1.0'
title: Shares that were sent away cannot be redeemed
kind: negative
tier: safety
method: redeem
tags: [v16]
rationale: Catches an exit that goes by a second record, which transfers do not move.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { held: balance(alice) }
  - call: transfer
    inputs: { from: alice, to: carol, amount: held / 2 }
inputs: { shares: held, receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: vault-too-few-shares }
