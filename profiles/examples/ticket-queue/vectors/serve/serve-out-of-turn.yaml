# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: serve-out-of-turn
profile: ticket-queue
profile_version: '1.0'
title: Serving announces the customer's own ticket, then the new count
kind: event
method: serve
rationale: Catches an event that names the head of the queue, and events in the wrong order.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
  - { call: take, inputs: { customer: { kind: actor, ref: bob } } }
inputs:
  clerk: { kind: actor, ref: admin }
  customer: { kind: actor, ref: bob }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: served
        data: [{ kind: literal, value: '2' }]
      - event: waiting
        data: [{ kind: literal, value: '1' }]
assertions:
  - id: first-customer-keeps-ticket
    category: state
    description: The customer who was passed over keeps her ticket.
    predicate:
      kind: unchanged
      target: { kind: read, method: ticket, args: [{ kind: actor, ref: alice }] }
