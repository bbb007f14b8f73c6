# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-redeem-of-holder
profile: sep-56
profile_version: '1.0'
title: max_redeem is within the holder's shares
kind: positive
method: max-redeem
tags: [v9]
rationale: Catches a limit in assets, or of the whole supply.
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
