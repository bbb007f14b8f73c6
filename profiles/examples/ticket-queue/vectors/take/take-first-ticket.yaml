# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: take-first-ticket
profile: ticket-queue
profile_version: '1.0'
title: The first ticket is number 1
kind: positive
method: take
rationale: Catches numbering from 0, which reads as no ticket.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  customer: { kind: actor, ref: alice }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  returns: { kind: literal, value: '1' }
