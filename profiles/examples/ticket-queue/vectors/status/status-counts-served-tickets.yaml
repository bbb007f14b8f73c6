# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: status-counts-served-tickets
profile: ticket-queue
profile_version: '1.0'
title: A served ticket counts as issued, and not as waiting
kind: state
method: status
rationale: Catches a status that reports one count in both fields, or swaps them.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
  - call: serve
    inputs:
      clerk: { kind: actor, ref: admin }
      customer: { kind: actor, ref: alice }
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
assertions:
  - id: two-issued
    category: state
    description: Both tickets count as issued.
    predicate:
      kind: equal
      left: { kind: field, of: { kind: read, method: status, args: [] }, field: issued }
      right: { kind: literal, value: '2' }
  - id: one-waits
    category: state
    description: Only the second counts as waiting.
    predicate:
      kind: equal
      left: { kind: field, of: { kind: read, method: status, args: [] }, field: waiting }
      right: { kind: literal, value: '1' }
