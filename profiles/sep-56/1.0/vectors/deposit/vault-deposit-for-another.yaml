# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-for-another
profile: sep-56
profile_version: '1.0'
title: deposit credits the receiver, and not the payer
kind: event
method: deposit
tags: [v3, v10, v15]
rationale: In deposit, catches the shares going to the payer, and an event that swaps the two.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1 + 1', receiver: bob, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
