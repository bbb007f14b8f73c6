# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-withdraw-of-holder
profile: sep-56
profile_version: '1.0'
title: max_withdraw is within the worth of the holder's shares
kind: positive
method: max-withdraw
tags: [v9]
rationale: Catches a limit that is the vault's total.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: bob }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
