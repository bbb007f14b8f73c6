# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-own-muxed-address
profile: sep-41
profile_version: '1.0'
title: Sending to one's own muxed address changes nothing
kind: state
tier: safety
method: transfer
tags: [r5, r28]
rationale: >-
  Catches a self-transfer guard that compares the muxed address with the plain one, and so misses.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice, muxed_id: '7' }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
