# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: feed-scale-is-constant
    tier: spec
    kind: predicate
    summary: >-
      `decimals` and `resolution` never change.
    scope: { methods: [publish, list, other], outcomes: [success] }
    predicate: >-
      or_null(decimals()) in [null, old(or_null(decimals()))] && or_null(resolution()) in [null,
      old(or_null(resolution()))]

  - id: feed-base-is-constant
    tier: safety
    kind: predicate
    summary: The base never changes.
    scope: { methods: [publish, list, other], outcomes: [success] }
    predicate: or_null(base()) in [null, old(or_null(base()))]

  - id: feed-reads-change-nothing
    tier: safety
    kind: state_unchanged
    summary: Reading changes nothing.
    scope:
      {
        methods: [base, assets, decimals, resolution, price, prices, lastprice],
        outcomes: [success],
      }
