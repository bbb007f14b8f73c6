# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: vault-covers-its-shares
    tier: safety
    kind: predicate
    summary: All the shares together are worth no more than `total_assets`.
    scope: { methods: [deposit, mint, withdraw, redeem, total-assets], outcomes: [success] }
    predicate: >-
      or_null(convert_to_assets(total_supply())) == null || convert_to_assets(total_supply()) <=
      total_assets()

  - id: vault-keeps-share-price
    tier: safety
    kind: predicate
    summary: No entry or exit lowers the worth of the shares that others hold.
    scope: { methods: [deposit, mint, withdraw, redeem], outcomes: [success] }
    predicate: >-
      old(total_supply()) == 0 || total_supply() == 0 || old(or_null(convert_to_shares(100 *
      lot))) == null || convert_to_assets(old(convert_to_shares(100 * lot))) >=
      old(convert_to_assets(convert_to_shares(100 * lot)))

  - id: vault-supply-counts-shares
    tier: spec
    kind: predicate
    summary: The supply counts every share that an entry or exit leaves with a holder.
    scope: { methods: [deposit, mint, withdraw, redeem], outcomes: [success] }
    predicate: delta(total_supply()) >= sum(actors, a => delta(balance(a)))

  - id: vault-asset-is-constant
    tier: safety
    kind: predicate
    summary: The asset never changes.
    scope: { methods: [deposit, mint, withdraw, redeem], outcomes: [success] }
    predicate: unchanged(query_asset())

  - id: vault-views-change-nothing
    tier: safety
    kind: state_unchanged
    summary: A view changes nothing.
    scope:
      {
        methods:
          [
            total-supply,
            total-assets,
            query-asset,
            convert-to-shares,
            convert-to-assets,
            preview-deposit,
            preview-mint,
            preview-withdraw,
            preview-redeem,
            max-deposit,
            max-mint,
            max-withdraw,
            max-redeem,
          ],
        outcomes: [success],
      }
