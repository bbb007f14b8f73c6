# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: transfer
    name: transfer
    requirement: required
    summary: >-
      A transfer emits [transfer, from, to] with the amount, and with the id of a muxed recipient.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"transfer"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: address, binding: to }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: to_muxed_id, type: u64, binding: to.muxed_id, optional: true }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: approve
    name: approve
    requirement: required
    summary: An approval emits [approve, from, spender] with the amount and the expiry.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"approve"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: address, binding: spender }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: live_until_ledger, type: u32, binding: live_until_ledger }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: burn
    name: burn
    requirement: required
    summary: A burn emits [burn, from] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"burn"' }
      - { index: 1, type: address, binding: from }
    data:
      format: either
      fields: [{ name: amount, type: i128, binding: amount }]
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: mint
    name: mint
    requirement: required
    summary: A mint emits [mint, to] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"mint"' }
      - { index: 1, type: address, binding: to }
    data:
      format: either
      fields:
        - { name: amount, type: i128, binding: amount }
        - { name: to_muxed_id, type: u64, binding: to.muxed_id, optional: true }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }
    legacy:
      tier: interop
      summary: The mint event no longer names the admin, whom an indexer would take for the holder.
      topics:
        - { index: 0, type: symbol, binding: '"mint"' }
        - { index: 1, type: address, binding: { kind: unconstrained } }
        - { index: 2, type: address, binding: to }

  - id: clawback
    name: clawback
    requirement: required
    summary: A clawback emits [clawback, from] with the amount.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"clawback"' }
      - { index: 1, type: address, binding: from }
    data:
      format: either
      fields: [{ name: amount, type: i128, binding: amount }]
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }
    legacy:
      tier: interop
      summary: >-
        The clawback event no longer names the admin, whom an indexer would take for the holder.
      topics:
        - { index: 0, type: symbol, binding: '"clawback"' }
        - { index: 1, type: address, binding: { kind: unconstrained } }
        - { index: 2, type: address, binding: from }
