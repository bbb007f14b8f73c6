# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approval-works-at-expiry
profile: sep-50
profile_version: '1.0'
title: An approval of a token works in its last ledger
kind: boundary
tier: interop
method: transfer-from
tags: [n23]
rationale: For a token's approval, catches an expiry that is exclusive.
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
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '1100' }
  - advance_to: 1100
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
