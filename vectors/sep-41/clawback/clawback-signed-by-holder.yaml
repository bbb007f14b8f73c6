# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-signed-by-holder
profile: sep-41
profile_version: '1.0'
title: A clawback in the admin's name that only the holder signs is refused
kind: negative
tier: safety
method: clawback
tags: [r32]
rationale: >-
  Catches require_auth on the holder in place of the admin, which leaves the admin unable to claw
  back at all.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: rejected, substituted_for: [admin] }
expected:
  outcome: failure
  failure_category: wrong_actor
