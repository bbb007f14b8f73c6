# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: take-second-ticket
profile: ticket-queue
profile_version: '1.0'
title: A customer who is waiting gets no second ticket
kind: negative
method: take
rationale: Catches a ticket that is overwritten, so that one customer is counted twice.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
inputs:
  customer: { kind: actor, ref: alice }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: already-waiting
