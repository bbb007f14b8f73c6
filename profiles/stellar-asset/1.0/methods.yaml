# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: mint
    name: mint
    requirement: required
    summary: Creates funds. The admin may always do so.
    found_by_setup: mint
    args:
      - { name: by, type: { kind: prim, name: address } }
      - { name: to, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: clawback
    name: clawback
    requirement: required
    summary: Destroys a holder's funds. Set-up lets the issuer do so.
    found_by_setup: clawback
    args:
      - { name: by, type: { kind: prim, name: address } }
      - { name: from, type: { kind: prim, name: address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating

  - id: total-supply
    name: total_supply
    requirement: forbidden
    summary: The supply of a classic asset is not the contract's to know.
    args: []
    returns: { type: { kind: prim, name: i128 } }
    mutability: readonly

  - id: initialize
    name: initialize
    requirement: forbidden
    summary: The host initializes the contract when it is deployed.
    args: []
    returns: { type: { kind: prim, name: void } }
    mutability: mutating
