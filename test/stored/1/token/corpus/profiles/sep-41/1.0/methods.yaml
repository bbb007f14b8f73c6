# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: balance
    name: balance
    requirement: required
    summary: What an address holds.
    args:
      - { name: id, type: { kind: prim, name: address } }
    returns: { type: { kind: prim, name: i128 } }
    mutability: readonly

  - id: allowance
    name: allowance
    requirement: required
    summary: What a spender may still draw from a holder.
    args:
      - { name: from, type: { kind: prim, name: address } }
      - { name: spender, type: { kind: prim, name: address } }
    returns: { type: { kind: prim, name: i128 } }
    mutability: readonly

  - id: decimals
    name: decimals
    requirement: required
    summary: How many decimal places an amount is shown with.
    args: []
    returns: { type: { kind: prim, name: u32 } }
    mutability: readonly

  - id: name
    name: name
    requirement: required
    summary: The token's name.
    args: []
    returns: { type: { kind: prim, name: string } }
    mutability: readonly

  - id: symbol
    name: symbol
    requirement: required
    summary: The token's symbol.
    args: []
    returns: { type: { kind: prim, name: string } }
    mutability: readonly

  - id: transfer
    name: transfer
    requirement: required
    summary: Moves a holder's own funds.
    args:
      - { name: from, type: { kind: prim, name: address } }
      - { name: to, type: { kind: prim, name: muxed_address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: approve
    name: approve
    requirement: required
    summary: Sets what a spender may draw, and through which ledger.
    args:
      - { name: from, type: { kind: prim, name: address } }
      - { name: spender, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
      - { name: live_until_ledger, type: { kind: prim, name: u32 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: transfer-from
    name: transfer_from
    requirement: required
    summary: Moves a holder's funds out of an allowance.
    args:
      - { name: spender, type: { kind: prim, name: address } }
      - { name: from, type: { kind: prim, name: address } }
      - { name: to, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: burn
    name: burn
    requirement: required
    summary: Destroys a holder's own funds.
    args:
      - { name: from, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: burn-from
    name: burn_from
    requirement: required
    summary: Destroys a holder's funds out of an allowance.
    args:
      - { name: spender, type: { kind: prim, name: address } }
      - { name: from, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: total-supply
    name: total_supply
    requirement: optional
    summary: All that exists of the token.
    found_by_setup: supply
    args: []
    returns: { type: { kind: prim, name: i128 } }
    mutability: readonly

  - id: mint
    name: mint
    requirement: optional
    summary: Creates funds. `by` is whoever claims the authority.
    found_by_setup: mint
    args:
      - { name: by, type: { kind: prim, name: address } }
      - { name: to, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: clawback
    name: clawback
    requirement: optional
    summary: Destroys a holder's funds without their consent. `by` is whoever claims the authority.
    found_by_setup: clawback
    args:
      - { name: by, type: { kind: prim, name: address } }
      - { name: from, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: initialize
    name: initialize
    requirement: optional
    summary: >-
      The initializer, called once more, with `by` for its addresses and `label` for its name and
      symbol.
    found_by_setup: initialize
    args:
      - { name: by, type: { kind: prim, name: address } }
      - { name: label, type: { kind: prim, name: string } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating
