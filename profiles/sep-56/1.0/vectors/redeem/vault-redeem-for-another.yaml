# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-for-another
profile: sep-56
profile_version: '1.0'
title: redeem credits the receiver, and not the owner
kind: event
method: redeem
tags: [v4, v10, v15]
rationale: In redeem, catches the assets going to the owner, and an event that swaps the two.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  shares: convert_to_shares(7 * lot) / 3 + 1
  receiver: bob
  owner: alice
  operator: alice
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
