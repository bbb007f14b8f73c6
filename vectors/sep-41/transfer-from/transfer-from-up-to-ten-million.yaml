# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-up-to-ten-million
profile: sep-41
profile_version: '1.0'
title: transfer_from is exact for an amount past ten million, or for the most below it
kind: boundary
tier: spec
method: transfer-from
tags: [r14, r16, r19]
rationale: Catches a path that starts at one whole token of seven decimals, under any cap.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: most }
  allowances:
    - {
        from: vault,
        spender: router,
        amount: '170141183460469231731687303715884105726',
        live_until_ledger: 41000,
      }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '12345678' }
largest_accepted: amount
authorization: { actors: [router], expected: accepted }
expected:
  outcome: success
