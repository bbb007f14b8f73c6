# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approved-of-unknown-id
profile: sep-50
profile_version: '1.0'
title: get_approved fails for an id that does not exist
kind: negative
tier: interop
method: get-approved
tags: [n4]
rationale: Catches a getter that gives none for any number, as OpenZeppelin's did before 0.8.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: fresh }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
