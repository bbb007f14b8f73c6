# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: vault-deposit
    name: deposit
    requirement: required
    summary: deposit emits [deposit, operator, from, receiver] with the real assets and shares.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"deposit"' }
      - { index: 1, type: address, binding: operator }
      - { index: 2, type: address, binding: from }
      - { index: 3, type: address, binding: receiver }
    data:
      format: map
      fields:
        - { name: assets, type: i128, binding: assets }
        - { name: shares, type: i128, binding: result }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: vault-mint
    name: deposit
    requirement: required
    summary: mint emits [deposit, operator, from, receiver] with the real assets and shares.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"deposit"' }
      - { index: 1, type: address, binding: operator }
      - { index: 2, type: address, binding: from }
      - { index: 3, type: address, binding: receiver }
    data:
      format: map
      fields:
        - { name: assets, type: i128, binding: result }
        - { name: shares, type: i128, binding: shares }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: vault-withdraw
    name: withdraw
    requirement: required
    summary: withdraw emits [withdraw, operator, receiver, owner] with the real assets and shares.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"withdraw"' }
      - { index: 1, type: address, binding: operator }
      - { index: 2, type: address, binding: receiver }
      - { index: 3, type: address, binding: owner }
    data:
      format: map
      fields:
        - { name: assets, type: i128, binding: assets }
        - { name: shares, type: i128, binding: result }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: vault-redeem
    name: withdraw
    requirement: required
    summary: redeem emits [withdraw, operator, receiver, owner] with the real assets and shares.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"withdraw"' }
      - { index: 1, type: address, binding: operator }
      - { index: 2, type: address, binding: receiver }
      - { index: 3, type: address, binding: owner }
    data:
      format: map
      fields:
        - { name: assets, type: i128, binding: result }
        - { name: shares, type: i128, binding: shares }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }
