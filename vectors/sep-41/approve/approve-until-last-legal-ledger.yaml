# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-until-last-legal-ledger
profile: sep-41
profile_version: '1.0'
title: An approval may last as long as the network lets an entry live
kind: boundary
tier: interop
method: approve
tags: [r10]
rationale: >-
  Catches a lifetime that is asked for with a margin, and so passes the limit where the Stellar
  Asset Contract does not.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 3111399 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
