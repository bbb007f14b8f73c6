# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: sep-40
  version: '1.0'
  title: SEP-40 price feed
  status: draft
  summary: >-
    What an oracle on Soroban must do, what keeps its consumers safe, and what integrators expect
    of it.
  license: Apache-2.0
  specification:
    name: SEP-40
    title: Oracle Consumer Interface
    version: '0.1.0'
    url: https://github.com/stellar/stellar-protocol/blob/d186cf3187722ebcdbd647e782449e543f9d0ef3/ecosystem/sep-0040.md
    updated: '2023-05-13'
    status: draft
  provenance:
    source: composite
    derived_from: SEP-40 0.1.0, and the behaviour of Reflector 4.1 and 6
    interpretation_notes:
      - >-
        The tier spec is what the SEP says, mostly with "should". The tier safety is what it
        leaves unsaid though funds depend on it. The tier interop is what Reflector does.
      - >-
        The SEP once says that a lookup outside the history raises an error, and then that it
        gives none. The latter agrees with the signature, and is required.
      - >-
        Reflector 6.0.0 gives one record more than is asked for, and searches past its budget
        where it has fewer. No funds are at risk by either, so both warn.
      - >-
        A feed may keep as little history as it likes, so a record may always be none. One that is
        given must be right.
      - >-
        The SEP covers reading only. Set-up finds how to publish. Nothing here says whether a
        price is true.
detect:
  - { at_least: 2, of: [lastprice, price, prices] }
  - { of: [lastprice, decimals] }
family: feed
types:
  Asset: { union: { Stellar: [address], Other: [symbol] } }
  PriceData: { struct: { price: i128, timestamp: u64 } }
values:
  quoted:
    type: { kind: vec, element: { kind: custom, name: Asset } }
    summary: Up to three assets that take prices, of both kinds where the feed has them.
  published:
    type: { kind: vec, element: { kind: vec, element: { kind: custom, name: PriceData } } }
    summary: For each of them, the records of the starting state, newest first.
  unlisted:
    { type: { kind: custom, name: Asset }, summary: An asset that the deployment does not list. }
  tick: { type: u64, summary: 'The resolution, in seconds.' }
  now: { type: u64, summary: When the present tick began. }
  usual: { type: i128, summary: About the price that the first asset has had. }
  pip: { type: i128, summary: A ten-thousandth of a price of one. }
  is_exact:
    { type: bool, summary: 'The feed passes prices on, and does not average or discount them.' }
  is_in_bulk: { type: bool, summary: It is told a list of all its prices. }
  is_dated: { type: bool, summary: It is told the time of a price. }
  is_upgradable: { type: bool, summary: Its wasm can replace its own code. }
states:
  quoted: each asset has a price for this tick
  history: each asset has a price for this tick and the three before it
  gap: each asset has a price for this tick, and two from before a gap of two ticks
  long: each asset has a price for each of the last 24 ticks
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors:
    - assets
    - base
    - decimals
    - lastprice
    - list
    - other
    - price
    - prices
    - publish
    - resolution
