# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: serve-unsigned
profile: ticket-queue
profile_version: '1.0'
title: Naming the clerk is not enough to serve
kind: authorization
method: serve
rationale: Catches a contract that compares the clerk's address and never asks for a signature.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { call: take, inputs: { customer: { kind: actor, ref: alice } } }
inputs:
  clerk: { kind: actor, ref: admin }
  customer: { kind: actor, ref: alice }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: not-signed
