# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-while-another-is-approved
profile: sep-50
profile_version: '1.0'
title: Another's approval lets a stranger do nothing
kind: negative
method: transfer-from
tags: [n6, n8]
rationale: >-
  Catches a spend that checks only that there is an approval, or that the recipient has it.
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
    inputs: { approver: alice, approved: carol, id: first, live_until_ledger: '2000' }
  - call: approve-for-all
    inputs: { owner: alice, operator: carol, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
