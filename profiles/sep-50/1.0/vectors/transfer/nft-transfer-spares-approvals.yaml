# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-spares-approvals
profile: sep-50
profile_version: '1.0'
title: A transfer leaves the approvals of the owner's other tokens
kind: state
tier: safety
method: transfer
tags: [n20]
rationale: Catches approvals that are kept by owner, and not by token.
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
    inputs: { approver: alice, approved: mallory, id: second, live_until_ledger: '2000' }
  - call: approve-for-all
    inputs: { owner: alice, operator: bob, live_until_ledger: '2000' }
inputs: { from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
