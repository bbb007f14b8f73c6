# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-of-unknown-address
profile: sep-40
profile_version: '1.0'
title: lastprice gives none for an unknown address
kind: boundary
method: lastprice
tags: [p10, p19]
rationale: In lastprice, catches a read that handles one kind of asset alone.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: '["Stellar", mallory]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It gives none.
    predicate: result == null
