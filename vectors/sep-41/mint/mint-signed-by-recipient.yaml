# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-signed-by-recipient
profile: sep-41
profile_version: '1.0'
title: A mint in the admin's name that only the recipient signs is refused
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches require_auth on the recipient in place of the admin.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected, substituted_for: [admin] }
expected:
  outcome: failure
  failure_category: wrong_actor
