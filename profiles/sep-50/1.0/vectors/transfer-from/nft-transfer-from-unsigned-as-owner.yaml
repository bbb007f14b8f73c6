# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-unsigned-as-owner
profile: sep-50
profile_version: '1.0'
title: Nobody can name the owner as the spender
kind: authorization
method: transfer-from
tags: [n6, n25]
rationale: Catches a shortcut for an owner that skips the signature too.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { spender: alice, from: alice, to: mallory, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
