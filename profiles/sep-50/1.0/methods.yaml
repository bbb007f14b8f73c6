# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: balance
    name: balance
    requirement: required
    summary: How many tokens an address owns.
    args:
      - { name: owner, type: address }
    returns: { type: { kind: custom, name: Count } }
    mutability: readonly

  - id: owner-of
    name: owner_of
    requirement: required
    summary: Who owns a token.
    partial: true
    within_budget: safety
    args:
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    returns: address
    mutability: readonly

  - id: transfer
    name: transfer
    requirement: required
    summary: Moves an owner's own token.
    args:
      - { name: from, type: address }
      - { name: to, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    mutability: mutating

  - id: transfer-from
    name: transfer_from
    requirement: required
    summary: Moves a token on an approval.
    args:
      - { name: spender, type: address }
      - { name: from, type: address }
      - { name: to, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    mutability: mutating

  - id: approve
    name: approve
    requirement: required
    summary: Lets one address move one token, through a ledger.
    args:
      - { name: approver, type: address }
      - { name: approved, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
      - { name: live_until_ledger, type: u32 }
    mutability: mutating

  - id: approve-for-all
    name: approve_for_all
    requirement: required
    summary: Lets an operator move and approve all of an owner's tokens, through a ledger.
    args:
      - { name: owner, type: address }
      - { name: operator, type: address }
      - { name: live_until_ledger, type: u32 }
    mutability: mutating

  - id: get-approved
    name: get_approved
    requirement: required
    summary: Who may move a token.
    partial: true
    args:
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    returns: { type: { kind: option, some: { kind: prim, name: address } } }
    mutability: readonly

  - id: is-approved-for-all
    name: is_approved_for_all
    requirement: required
    summary: Whether an address is an owner's operator.
    args:
      - { name: owner, type: address }
      - { name: operator, type: address }
    returns: bool
    mutability: readonly

  - id: name
    name: name
    requirement: required
    summary: The collection's name.
    returns: string
    mutability: readonly

  - id: symbol
    name: symbol
    requirement: required
    summary: The collection's symbol.
    returns: string
    mutability: readonly

  - id: token-uri
    name: token_uri
    requirement: required
    summary: Where a token is described.
    partial: true
    args:
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    returns: string
    mutability: readonly

  # OpenZeppelin's extensions.
  - id: burn
    name: burn
    requirement: optional
    summary: Destroys an owner's own token.
    extension: true
    args:
      - { name: from, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    mutability: mutating

  - id: burn-from
    name: burn_from
    requirement: optional
    summary: Destroys a token on an approval.
    extension: true
    args:
      - { name: spender, type: address }
      - { name: from, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: ids }
    mutability: mutating

  - id: total-supply
    name: total_supply
    requirement: optional
    summary: How many tokens the list has.
    extension: true
    returns: { type: { kind: custom, name: Supply } }
    mutability: readonly

  - id: get-token-id
    name: get_token_id
    requirement: optional
    summary: The token at a place in the list.
    partial: true
    extension: true
    args:
      - { name: index, type: { kind: custom, name: Index }, likely: '[0, 1, 2]' }
    returns: { type: { kind: custom, name: Id } }
    mutability: readonly

  - id: get-owner-token-id
    name: get_owner_token_id
    requirement: optional
    summary: The token at a place in an owner's list.
    partial: true
    extension: true
    args:
      - { name: owner, type: address }
      - { name: index, type: { kind: custom, name: Index }, likely: '[0, 1, 2]' }
    returns: { type: { kind: custom, name: Id } }
    mutability: readonly

  - id: issue
    name: issue
    requirement: optional
    summary: >-
      A mint of one token. `by` claims the authority, and a collection that counts ignores `id`.
    found_by_setup: issue
    args:
      - { name: by, type: address }
      - { name: to, type: address }
      - { name: id, type: { kind: custom, name: Id }, likely: '[fresh]' }
    mutability: mutating

  - id: batch
    name: batch
    requirement: optional
    summary: A mint of several tokens, with consecutive ids.
    found_by_setup: batch
    args:
      - { name: by, type: address }
      - { name: to, type: address }
      - { name: amount, type: u32, likely: '[1, 2, 5]' }
    mutability: mutating

  - id: other
    name: other
    requirement: optional
    summary: Any further function, with `by` for its addresses.
    found_by_setup: other
    args:
      - { name: by, type: address }
    mutability: mutating
