# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-up-to-96-bits
profile: sep-41
profile_version: '1.0'
title: clawback is exact for an amount past 96 bits, or for the most below it
kind: boundary
tier: spec
method: clawback
tags: [r22, r32]
rationale: Catches an amount whose high half is dropped, under any cap.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '79228162532711081667253501957' }
largest_accepted: amount
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
