# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-withdraw-of-other-holder
profile: sep-56
profile_version: '1.0'
title: max_withdraw rounds down
kind: boundary
method: max-withdraw
tags: [v9, v5]
rationale: Catches a limit that rounds up, at a second remainder.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
