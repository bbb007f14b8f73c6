# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approval-in-the-past
profile: sep-50
profile_version: '1.0'
title: An approval of a token cannot have expired already
kind: negative
tier: interop
method: approve
tags: [n23]
rationale: In approve, catches a past expiry that wraps into a long lifetime.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '999' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-past-expiry }
