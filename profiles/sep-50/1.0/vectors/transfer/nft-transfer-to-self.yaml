# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-to-self
profile: sep-50
profile_version: '1.0'
title: A transfer to oneself changes nothing, and wipes the approval
kind: state
tier: interop
method: transfer
tags: [n17, n26]
rationale: Catches a balance that is read twice and then written twice.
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
inputs: { from: alice, to: alice, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
