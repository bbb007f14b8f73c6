# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-unsigned
profile: sep-50
profile_version: '1.0'
title: A spend needs the signature of the spender
kind: authorization
method: transfer-from
tags: [n6]
rationale: Catches a spend that checks the approval, and asks nobody.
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
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [], expected: rejected }
expected: { outcome: failure, failure: nft-missing-signature }
