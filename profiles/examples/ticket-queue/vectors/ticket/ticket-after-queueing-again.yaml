# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: ticket-after-queueing-again
profile: ticket-queue
profile_version: '1.0'
title: A customer who was served gets a new number
kind: state
method: ticket
rationale: Catches numbering by the length of the queue, which gives out a number twice.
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
inputs:
  customer: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '2' }
