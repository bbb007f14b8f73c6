# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-of-whole-initial-supply
profile: sep-41
profile_version: '1.0'
title: An initial supply that transfer_from takes is gone
kind: boundary
tier: spec
method: transfer-from
tags: [r14, r15]
rationale: Catches an initial supply that returns when a spend removes its entry.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  deployment: preminted
  allowances:
    - {
        from: admin,
        spender: carol,
        amount: '170141183460469231731687303715884105726',
        live_until_ledger: 41000,
      }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: either
