# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-donation-is-not-captured-by-a-call
profile: sep-56
profile_version: '1.0'
title: Nobody can enter, have a donation booked, and leave with part of it
kind: state
tier: safety
method: redeem
requires: [other]
tags: [v18, v19]
rationale: Catches a total that ignores donations until anybody calls a function that books them.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: donate
    inputs: { by: bob, assets: '20 * lot' }
  - call: deposit
    inputs: { assets: '10 * lot', receiver: carol, from: carol, operator: carol }
    as: issued
  - call: other
    inputs: { by: carol }
    signers: [carol]
    may_fail: true
  - let: { worth: convert_to_assets(total_supply()) }
  - wait: lock
  - assume: convert_to_assets(total_supply()) == worth
    otherwise: the vault gains while its shares are locked
inputs: { shares: issued, receiver: carol, owner: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: No more comes back than was paid.
    predicate: result <= 10 * lot
