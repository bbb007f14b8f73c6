# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-up-to-96-bits
profile: sep-41
profile_version: '1.0'
title: burn_from is exact for an amount past 96 bits, or for the most below it
kind: boundary
tier: spec
method: burn-from
tags: [r15, r16, r19]
rationale: Catches an amount whose high half is dropped, under any cap.
fixtures:
  actors:
    - { name: vault, kind: contract }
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
  amount: { kind: literal, value: '79228162532711081667253501957' }
largest_accepted: amount
authorization: { actors: [router], expected: accepted }
expected:
  outcome: success
