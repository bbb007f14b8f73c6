# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-at-mainnet-height
profile: sep-41
profile_version: '1.0'
title: An approval works at a ledger number as high as on mainnet
kind: state
tier: spec
method: approve
tags: [r7, r10]
rationale: >-
  Catches a lifetime extended by the expiry itself and not by the distance to it, which passes on
  any young network.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 60000000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 60040000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
