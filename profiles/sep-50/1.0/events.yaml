# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: nft-transfer
    name: transfer
    requirement: required
    summary: A transfer emits [transfer, from, to] with the id.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"transfer"' }
      - { index: 1, type: address, binding: from }
      - { index: 2, type: address, binding: to }
    data:
      format: either
      fields:
        - { name: token_id, type: { kind: custom, name: Id }, binding: id }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: nft-approve
    name: approve
    requirement: required
    summary: An approval emits [approve, owner, id] with the approved address and the expiry.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"approve"' }
      - { index: 1, type: address, binding: owner_of(id) }
      - { index: 2, type: { kind: custom, name: Id }, binding: id }
    data:
      format: either
      fields:
        - { name: approved, type: address, binding: approved }
        - { name: live_until_ledger, type: u32, binding: live_until_ledger }
    extensible: true
    alternatives:
      - summary: The form that the SEP gives beside the function.
        topics:
          - { index: 0, type: symbol, binding: '"approve"' }
          - { index: 1, type: address, binding: approver }
          - { index: 2, type: address, binding: approved }
        data:
          format: either
          fields:
            - { name: token_id, type: { kind: custom, name: Id }, binding: id }
            - { name: live_until_ledger, type: u32, binding: live_until_ledger }
      - summary: The same, with the owner where an operator approves.
        topics:
          - { index: 0, type: symbol, binding: '"approve"' }
          - { index: 1, type: address, binding: owner_of(id) }
          - { index: 2, type: address, binding: approved }
        data:
          format: either
          fields:
            - { name: token_id, type: { kind: custom, name: Id }, binding: id }
            - { name: live_until_ledger, type: u32, binding: live_until_ledger }
      - summary: An operator's approval is announced under the owner, whom an indexer looks for.
        tier: interop
        topics:
          - { index: 0, type: symbol, binding: '"approve"' }
          - { index: 1, type: address, binding: approver }
          - { index: 2, type: { kind: custom, name: Id }, binding: id }
        data:
          format: either
          fields:
            - { name: approved, type: address, binding: approved }
            - { name: live_until_ledger, type: u32, binding: live_until_ledger }
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: nft-approve-for-all
    name: approve_for_all
    requirement: required
    summary: approve_for_all emits [approve_for_all, owner] with the operator and the expiry.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"approve_for_all"' }
      - { index: 1, type: address, binding: owner }
    data:
      format: either
      fields:
        - { name: operator, type: address, binding: operator }
        - { name: live_until_ledger, type: u32, binding: live_until_ledger }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }

  - id: nft-mint
    name: mint
    requirement: required
    summary: A mint emits [mint, to] with the id.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"mint"' }
      - { index: 1, type: address, binding: to }
    data:
      format: either
      fields:
        - { name: token_id, type: { kind: custom, name: Id }, binding: 'minted[0]' }
    extensible: true
    cardinality: { min: 1, max: 1000, excess_tier: interop }

  - id: nft-burn
    name: burn
    requirement: required
    summary: A burn emits [burn, from] with the id.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"burn"' }
      - { index: 1, type: address, binding: from }
    data:
      format: either
      fields:
        - { name: token_id, type: { kind: custom, name: Id }, binding: id }
    extensible: true
    cardinality: { min: 1, max: 1, excess_tier: interop }
