# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: serve-without-ticket
profile: ticket-queue
profile_version: '1.0'
title: A customer without a ticket is not served
kind: negative
method: serve
rationale: Catches a serve that lowers the count while another customer still waits.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
inputs:
  clerk: { kind: actor, ref: admin }
  customer: { kind: actor, ref: bob }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure: cannot-serve
