# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-many-transfers
profile: sep-41
profile_version: '1.0'
title: A transfer is the same after a history of 33 ledgers
kind: state
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches a counter, a list of holders or a history of balances that fills up.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1010 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1020 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1030 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1040 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1050 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1060 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1070 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1080 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1090 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1100 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1110 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1120 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1130 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1140 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1150 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1160 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1170 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1180 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1190 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1200 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1210 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1220 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1230 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1240 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1250 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1260 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1270 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1280 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1290 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1300 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1310 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1320 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - { advance_to: 1330 }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
