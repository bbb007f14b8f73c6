# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-is-free-for-all
profile: sep-50
profile_version: '1.0'
title: Minting is not open to anybody for nothing
kind: state
tier: interop
method: issue
tags: [n21]
rationale: >-
  Warns of a mint that asks its recipient alone, which may be meant, or may be the wrong address.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - assume: issue_is_free
    otherwise: minting is guarded, or has a price
inputs: { by: mallory, to: mallory, id: fresh }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
assertions:
  - id: not-minted
    category: state
    description: A stranger gets no token.
    predicate: unchanged(balance(mallory))
