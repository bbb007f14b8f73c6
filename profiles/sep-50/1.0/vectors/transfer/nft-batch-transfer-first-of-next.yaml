# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-transfer-first-of-next
profile: sep-50
profile_version: '1.0'
title: To move the first token of a batch leaves the batch before it
kind: positive
tier: safety
method: transfer
tags: [n20]
rationale: Catches a mark that is put on the last token of another owner's batch.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: bob, to: carol, id: other }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
