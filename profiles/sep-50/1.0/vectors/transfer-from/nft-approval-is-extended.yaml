# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approval-is-extended
profile: sep-50
profile_version: '1.0'
title: A later expiry extends an approval of a token
kind: state
method: transfer-from
tags: [n12, n8]
rationale: For a token's approval, catches a renewal that keeps the first expiry, or its lifetime.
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
  - call: approve
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '90000' }
  - advance_to: 80000
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
