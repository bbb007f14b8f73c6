# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-transfer-after-neighbour
profile: sep-50
profile_version: '1.0'
title: To move a token after the one before it leaves that one
kind: state
tier: safety
method: transfer
tags: [n20]
rationale: Catches a transfer that marks its neighbour as the sender's, whoever owns it by then.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: carol, id: second - 1 }
inputs: { from: alice, to: bob, id: second }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
