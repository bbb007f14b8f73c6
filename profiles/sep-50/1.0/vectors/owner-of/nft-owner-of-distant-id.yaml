# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owner-of-distant-id
profile: sep-50
profile_version: '1.0'
title: An id far past the last has no owner
kind: negative
method: owner-of
tags: [n3]
rationale: Catches a default owner, such as the admin.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: u32.max }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
