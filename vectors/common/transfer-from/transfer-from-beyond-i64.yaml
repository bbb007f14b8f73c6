# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-beyond-i64
profile: '*'
profile_version: '1.0'
title: A spend that needs more than 64 bits is exact, if it is accepted
kind: boundary
tier: spec
method: transfer-from
tags: [r14, r16, r29]
rationale: Catches an allowance that is lowered by an amount cut to 64 bits.
fixtures:
  actors:
    - { name: router, kind: contract }
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: '36893488147419103232' }
  allowances:
    - { from: vault, spender: router, amount: '73786976294838206464', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '18446744073709551621' }
authorization: { actors: [router], expected: accepted }
expected:
  outcome: either
