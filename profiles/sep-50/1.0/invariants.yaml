# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: nft-other-tokens-keep-owners
    tier: safety
    kind: predicate
    summary: A call changes the owner of no token but its own.
    scope: { methods: [transfer, transfer-from, burn, burn-from], outcomes: [success] }
    predicate: all(ids, i => i == id || unchanged(or_null(owner_of(i))))

  - id: nft-other-tokens-keep-approvals
    tier: safety
    kind: predicate
    summary: A call changes the approval of no token but its own.
    scope: { methods: [transfer, transfer-from, burn, burn-from, approve], outcomes: [success] }
    predicate: all(ids, i => i == id || unchanged(or_null(get_approved(i))))

  - id: nft-approvals-move-nothing
    tier: safety
    kind: predicate
    summary: An approval changes no owner and no balance.
    scope: { methods: [approve, approve-for-all], outcomes: [success] }
    predicate: >-
      all(ids, i => unchanged(or_null(owner_of(i)))) && all(actors, a => unchanged(balance(a)))

  - id: nft-mint-takes-no-live-id
    tier: safety
    kind: predicate
    summary: A mint changes neither the owner nor the approval of a token that exists.
    scope: { methods: [issue, batch], outcomes: [success] }
    predicate: >-
      all(ids, i => i in minted || unchanged(or_null(owner_of(i))) &&
      unchanged(or_null(get_approved(i))))

  - id: nft-list-has-each-token-once
    tier: safety
    kind: predicate
    summary: The list has each token once, and none that does not exist.
    scope:
      {
        methods: [transfer, transfer-from, burn, burn-from, issue, batch, get-token-id],
        outcomes: [success],
      }
    predicate: >-
      total_supply() > 12 || all(range(total_supply()), k => or_null(owner_of(get_token_id(k))) !=
      null && all(range(k), j => get_token_id(j) != get_token_id(k))) && all(ids, i =>
      or_null(owner_of(i)) == null || any(range(total_supply()), k => get_token_id(k) == i))

  - id: nft-owners-list-their-tokens
    tier: safety
    kind: predicate
    summary: An owner's list has each of their tokens once, and no other.
    scope:
      {
        methods: [transfer, transfer-from, burn, burn-from, issue, batch, get-owner-token-id],
        outcomes: [success],
      }
    predicate: >-
      all(actors, a => balance(a) > 12 || all(range(balance(a)), k =>
      or_null(owner_of(get_owner_token_id(a, k))) == a && all(range(k), j => get_owner_token_id(a,
      j) != get_owner_token_id(a, k))))

  - id: nft-metadata-is-constant
    tier: interop
    kind: predicate
    summary: The name and the symbol never change.
    scope:
      {
        methods: [transfer, transfer-from, approve, approve-for-all, burn, burn-from, issue, batch],
        outcomes: [success],
      }
    predicate: unchanged(or_null(name())) && unchanged(or_null(symbol()))

  - id: nft-getters-change-nothing
    tier: safety
    kind: state_unchanged
    summary: Reading changes nothing.
    scope:
      {
        methods:
          [
            balance,
            owner-of,
            get-approved,
            is-approved-for-all,
            name,
            symbol,
            token-uri,
            total-supply,
            get-token-id,
            get-owner-token-id,
          ],
        outcomes: [success],
      }
