# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: transfer
    name: transfer
    requirement: required
    summary: >-
      A transfer emits [transfer, from, to, asset] with the amount, and with the id of a muxed
      recipient.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"transfer"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: address, binding: to }
      - { index: 3, type: string, binding: name() }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: to_muxed_id, type: u64, binding: to.muxed_id, optional: true }
    cardinality: { min: 1, max: 1 }

  - id: approve
    name: approve
    requirement: required
    summary: An approval emits [approve, from, spender, asset] with the amount and the expiry.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"approve"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: address, binding: spender }
      - { index: 3, type: string, binding: name() }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: live_until_ledger, type: u32, binding: live_until_ledger }
    cardinality: { min: 1, max: 1 }

  - id: burn
    name: burn
    requirement: required
    summary: A burn emits [burn, from, asset] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"burn"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: string, binding: name() }
    data:
      format: either
      fields: [{ name: amount, type: i128, binding: amount }]
    cardinality: { min: 1, max: 1 }

  - id: mint
    name: mint
    requirement: required
    summary: A mint emits [mint, to, asset] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"mint"' }
      - { index: 1, type: address, binding: to }
      - { index: 2, type: string, binding: name() }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: to_muxed_id, type: u64, binding: to.muxed_id, optional: true }
    cardinality: { min: 1, max: 1 }

  - id: clawback
    name: clawback
    requirement: required
    summary: A clawback emits [clawback, from, asset] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"clawback"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: string, binding: name() }
    data:
      format: either
      fields: [{ name: amount, type: i128, binding: amount }]
    cardinality: { min: 1, max: 1 }
