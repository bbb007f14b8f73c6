# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-by-owner
profile: sep-50
profile_version: '1.0'
title: An owner can be their own spender
kind: positive
tier: interop
method: transfer-from
tags: [n25]
rationale: Catches a spend that wants an approval even of the owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { spender: alice, from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
