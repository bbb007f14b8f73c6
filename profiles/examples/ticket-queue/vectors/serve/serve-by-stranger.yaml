# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: serve-by-stranger
profile: ticket-queue
profile_version: '1.0'
title: Nobody but the clerk serves
kind: authorization
method: serve
rationale: Catches a contract that takes any signer for the clerk.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
inputs:
  clerk: { kind: actor, ref: bob }
  customer: { kind: actor, ref: alice }
authorization: { actors: [bob], expected: accepted }
expected:
  outcome: failure
  failure: cannot-serve
