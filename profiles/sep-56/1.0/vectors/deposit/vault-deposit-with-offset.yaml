# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-with-offset
profile: sep-56
profile_version: '1.0'
title: A deposit is fair where shares outnumber assets
kind: positive
method: deposit
tags: [v3, v7]
rationale: Catches an offset that is applied in the preview and not in the call, or twice.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: bob, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
