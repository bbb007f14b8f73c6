# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approval-allows-nothing-after-expiry
profile: sep-50
profile_version: '1.0'
title: An approval of a token allows nothing past its expiry
kind: negative
method: transfer-from
tags: [n12]
rationale: >-
  For a token's approval, catches an expiry that is left to the storage, which an earlier and
  longer approval keeps alive.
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
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '100000' }
  - call: approve
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '1100' }
  - advance_to: 1101
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
