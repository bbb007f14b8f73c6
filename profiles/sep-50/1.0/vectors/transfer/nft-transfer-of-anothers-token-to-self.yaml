# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-of-anothers-token-to-self
profile: sep-50
profile_version: '1.0'
title: Nobody can take another's token by a transfer to oneself
kind: negative
tier: safety
method: transfer
tags: [n15, n17]
rationale: Catches a shortcut for equal parties that skips the check of the owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: bob, to: bob, id: first }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: nft-not-the-owner }
