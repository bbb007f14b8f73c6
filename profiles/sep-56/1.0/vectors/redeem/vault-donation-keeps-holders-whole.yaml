# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-donation-keeps-holders-whole
profile: sep-56
profile_version: '1.0'
title: A donation neither costs nor traps the holders
kind: state
tier: safety
method: redeem
tags: [v19, v4]
rationale: Catches a vault that requires its balance to equal its books.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { worth: preview_redeem(balance(alice)) }
  - call: donate
    inputs: { by: mallory, assets: '3 * lot + 1' }
inputs: { shares: balance(alice), receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-loss
    category: state
    description: The shares pay no less than before.
    predicate: result >= worth
