# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: balance
    name: balance
    requirement: required
    summary: What an address holds.
    args: [{ name: id, type: address }]
    returns: i128
    mutability: readonly

  - id: allowance
    name: allowance
    requirement: required
    summary: What a spender may still draw from a holder.
    args: [{ name: from, type: address }, { name: spender, type: address }]
    returns: i128
    mutability: readonly

  - id: decimals
    name: decimals
    requirement: required
    summary: How many decimal places an amount is shown with.
    returns: u32
    mutability: readonly

  - id: name
    name: name
    requirement: required
    summary: The token's name.
    returns: string
    mutability: readonly

  - id: symbol
    name: symbol
    requirement: required
    summary: The token's symbol.
    returns: string
    mutability: readonly

  - id: transfer
    name: transfer
    requirement: required
    summary: Moves a holder's own funds.
    args:
      - { name: from, type: address }
      - { name: to, type: muxed_address }
      - { name: amount, type: i128 }
    mutability: mutating

  - id: approve
    name: approve
    requirement: required
    summary: Sets what a spender may draw, and through which ledger.
    args:
      - { name: from, type: address }
      - { name: spender, type: address }
      - { name: amount, type: i128 }
      - { name: live_until_ledger, type: u32 }
    mutability: mutating

  - id: transfer-from
    name: transfer_from
    requirement: required
    summary: Moves a holder's funds out of an allowance.
    args:
      - { name: spender, type: address }
      - { name: from, type: address }
      - { name: to, type: address }
      - { name: amount, type: i128 }
    mutability: mutating

  - id: burn
    name: burn
    requirement: required
    summary: Destroys a holder's own funds.
    args: [{ name: from, type: address }, { name: amount, type: i128 }]
    mutability: mutating

  - id: burn-from
    name: burn_from
    requirement: required
    summary: Destroys a holder's funds out of an allowance.
    args:
      - { name: spender, type: address }
      - { name: from, type: address }
      - { name: amount, type: i128 }
    mutability: mutating

  - id: total-supply
    name: total_supply
    requirement: optional
    summary: All that exists of the token.
    found_by_setup: supply
    returns: i128
    mutability: readonly

  - id: mint
    name: mint
    requirement: optional
    summary: Creates funds. `by` is whoever claims the authority.
    found_by_setup: mint
    args: [{ name: by, type: address }, { name: to, type: address }, { name: amount, type: i128 }]
    mutability: mutating

  - id: clawback
    name: clawback
    requirement: optional
    summary: Destroys a holder's funds without their consent. `by` is whoever claims the authority.
    found_by_setup: clawback
    args: [{ name: by, type: address }, { name: from, type: address }, { name: amount, type: i128 }]
    mutability: mutating

  - id: initialize
    name: initialize
    requirement: optional
    summary: >-
      The initializer, called once more, with `by` for its addresses and `label` for its name and
      symbol.
    found_by_setup: initialize
    args: [{ name: by, type: address }, { name: label, type: string }]
    mutability: mutating

  - id: govern
    name: govern
    requirement: optional
    summary: >-
      Any other function that asks the admin and refuses a stranger. It shows who is in charge, and
      its effect is not judged.
    found_by_setup: govern
    args: [{ name: by, type: address }]
    mutability: mutating
