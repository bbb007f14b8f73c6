# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-in-the-past
profile: sep-50
profile_version: '1.0'
title: An approval of an operator cannot have expired already
kind: negative
tier: interop
method: approve-for-all
tags: [n23]
rationale: In approve_for_all, catches a past expiry that wraps into a long lifetime.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: mallory, live_until_ledger: '999' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-past-expiry }
