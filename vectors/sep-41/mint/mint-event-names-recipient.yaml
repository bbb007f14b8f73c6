# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-event-names-recipient
profile: sep-41
profile_version: '1.0'
title: The mint event names a recipient that is a contract
kind: event
tier: spec
method: mint
tags: [r21, r37]
rationale: >-
  Catches an event that names the admin alone, and a mint that takes every recipient for an
  account.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: vault, kind: contract }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '137' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
