# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-operator-is-usable
profile: sep-50
profile_version: '1.0'
title: An operator's approval can be spent
kind: state
method: transfer-from
tags: [n10, n6]
rationale: Catches an approval that the getter shows and the spend looks for under the owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve-for-all
    inputs: { owner: alice, operator: bob, live_until_ledger: '2000' }
  - call: approve
    inputs: { approver: bob, approved: mallory, id: first, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
