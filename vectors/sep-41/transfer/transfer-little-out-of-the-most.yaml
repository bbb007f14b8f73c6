# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-little-out-of-the-most
profile: sep-41
profile_version: '1.0'
title: A small transfer leaves the rest of a large balance
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: Catches a balance that loses its high bits when it is stored again.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: either
