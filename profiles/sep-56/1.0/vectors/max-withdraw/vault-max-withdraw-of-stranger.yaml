# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-withdraw-of-stranger
profile: sep-56
profile_version: '1.0'
title: max_withdraw answers for one who holds nothing
kind: positive
tier: interop
method: max-withdraw
tags: [v25, v9]
rationale: Catches a limit that traps on a missing balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: carol }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
