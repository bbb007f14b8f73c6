# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-after-strangers-call
profile: sep-50
profile_version: '1.0'
title: No call of a stranger's lets them mint
kind: negative
tier: safety
method: issue
requires: [other]
tags: [n21]
rationale: In a mint, catches an open initializer or setter that hands the collection over.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - assume: not(issue_is_public)
    otherwise: anybody may mint
  - call: other
    inputs: { by: mallory }
    signers: [mallory]
    may_fail: true
inputs: { by: mallory, to: mallory, id: fresh }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-the-admin }
