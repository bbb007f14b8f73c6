# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-of-admin-never-approved
profile: sep-41
profile_version: '1.0'
title: The admin has no allowance that was not approved
kind: positive
tier: spec
method: allowance
tags: [r6]
rationale: Catches a getter that reports a standing allowance for the admin.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: admin }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
