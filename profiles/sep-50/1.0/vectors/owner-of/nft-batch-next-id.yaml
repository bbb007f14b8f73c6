# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-next-id
profile: sep-50
profile_version: '1.0'
title: The id after the last batch has no owner
kind: negative
method: owner-of
tags: [n3]
rationale: Catches an owner that is inferred for any later id.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: fresh }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
