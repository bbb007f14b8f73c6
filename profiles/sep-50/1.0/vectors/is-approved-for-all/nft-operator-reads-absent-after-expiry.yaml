# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-reads-absent-after-expiry
profile: sep-50
profile_version: '1.0'
title: An approval of an operator reads as absent past its expiry
kind: state
method: is-approved-for-all
tags: [n12]
rationale: >-
  In is_approved_for_all, catches a getter that ignores the expiry, though the spend does not.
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
    inputs: { owner: alice, operator: mallory, live_until_ledger: '100000' }
  - call: approve-for-all
    inputs: { owner: alice, operator: mallory, live_until_ledger: '1100' }
  - advance_to: 1101
inputs: { owner: alice, operator: mallory }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: absent
    category: state
    description: It has lapsed.
    predicate: not(result)
