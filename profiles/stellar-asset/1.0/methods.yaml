# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: total-supply
    name: total_supply
    requirement: forbidden
    summary: The supply of a classic asset is not the contract's to know.
    returns: i128
    mutability: readonly

  - id: initialize
    name: initialize
    requirement: forbidden
    summary: The host initializes the contract when it is deployed.
    mutability: mutating

  - id: govern
    name: govern
    requirement: forbidden
    summary: With no initializer, there is no change of admin for it to show.
    mutability: mutating
