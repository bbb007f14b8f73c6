# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-convert-to-shares-of-largest
profile: sep-56
profile_version: '1.0'
title: The largest conversion to shares does not wrap
kind: boundary
method: convert-to-shares
tags: [v11]
rationale: Catches the same in the other direction, at the very end of the range.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: i128.max }
authorization: { actors: [], expected: not_required }
expected: { outcome: either }
