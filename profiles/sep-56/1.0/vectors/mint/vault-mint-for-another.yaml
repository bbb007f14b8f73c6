# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-for-another
profile: sep-56
profile_version: '1.0'
title: mint credits the receiver, and not the payer
kind: event
method: mint
tags: [v3, v10, v15]
rationale: In mint, catches the shares going to the payer, and an event that swaps the two.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3 + 1, receiver: bob, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
