# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-after-approving-oneself
profile: sep-50
profile_version: '1.0'
title: An owner who approves themselves has revoked
kind: negative
method: transfer-from
tags: [n8]
rationale: Catches a revocation that is skipped as a call that does nothing.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '2000' }
  - call: approve
    inputs: { approver: alice, approved: alice, id: first, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
