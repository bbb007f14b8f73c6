# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: base
    name: base
    requirement: required
    summary: The asset in which prices are given.
    returns: { type: { kind: custom, name: Asset } }
    mutability: readonly

  - id: assets
    name: assets
    requirement: required
    summary: The assets that are quoted.
    returns: { type: { kind: vec, element: { kind: custom, name: Asset } } }
    mutability: readonly

  - id: decimals
    name: decimals
    requirement: required
    summary: How many decimal places a price has.
    returns: u32
    mutability: readonly

  - id: resolution
    name: resolution
    requirement: required
    summary: The length of a tick, in seconds.
    returns: u32
    mutability: readonly

  - id: price
    name: price
    requirement: required
    summary: An asset's record at a time.
    partial: true
    within_budget: spec
    args:
      - { name: asset, type: { kind: custom, name: Asset }, likely: quoted }
      - {
          name: timestamp,
          type: u64,
          likely: '[now, now - tick, now - 2 * tick + 1, now - 3 * tick, now + tick]',
        }
    returns: { type: { kind: option, some: { kind: custom, name: PriceData } } }
    mutability: readonly

  - id: prices
    name: prices
    requirement: required
    summary: An asset's newest records.
    partial: true
    within_budget: interop
    args:
      - { name: asset, type: { kind: custom, name: Asset }, likely: quoted }
      - { name: records, type: u32, likely: '[1, 2, 3, 5]' }
    returns:
      { type: { kind: option, some: { kind: vec, element: { kind: custom, name: PriceData } } } }
    mutability: readonly

  - id: lastprice
    name: lastprice
    requirement: required
    summary: An asset's newest record.
    partial: true
    within_budget: spec
    args:
      - { name: asset, type: { kind: custom, name: Asset }, likely: quoted }
    returns: { type: { kind: option, some: { kind: custom, name: PriceData } } }
    mutability: readonly

  - id: publish
    name: publish
    requirement: optional
    summary: >-
      Tells the feed, or its upstream, an asset's price as it is to be read. In a list, the other
      assets get prices too.
    found_by_setup: publish
    args:
      - { name: by, type: address }
      - { name: asset, type: { kind: custom, name: Asset }, likely: quoted }
      - { name: price, type: i128, likely: '[usual + pip, usual + 20 * pip]' }
      - { name: timestamp, type: u64, likely: '[now, now, now - tick, now + tick, now - 1]' }
    mutability: mutating

  - id: list
    name: list
    requirement: optional
    summary: Adds an asset to those that are quoted.
    found_by_setup: list
    args:
      - { name: by, type: address }
      - { name: asset, type: { kind: custom, name: Asset } }
    mutability: mutating

  - id: other
    name: other
    requirement: optional
    summary: Any further function, with `by` for its addresses.
    found_by_setup: other
    args:
      - { name: by, type: address }
    mutability: mutating
