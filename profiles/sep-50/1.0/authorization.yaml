# yaml-language-server: $schema=../../../schema/authorization.schema.json
authorization_rules:
  - id: nft-owner-authorizes-transfer
    tier: safety
    summary: The owner authorizes a transfer.
    methods: [transfer]
    actor: { kind: argument, argument: from }
    coverage: { mode: at_least, arguments: [from, to, id], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-spender-authorizes-transfer-from
    tier: spec
    summary: The spender authorizes transfer_from.
    methods: [transfer-from]
    actor: { kind: argument, argument: spender }
    coverage: { mode: at_least, arguments: [from, to, id], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-approver-authorizes-approve
    tier: safety
    summary: The approver authorizes an approval.
    methods: [approve]
    actor: { kind: argument, argument: approver }
    coverage: { mode: at_least, arguments: [approved, id, live_until_ledger], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-owner-authorizes-operator
    tier: safety
    summary: The owner authorizes an operator.
    methods: [approve-for-all]
    actor: { kind: argument, argument: owner }
    coverage: { mode: at_least, arguments: [operator, live_until_ledger], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-owner-authorizes-burn
    tier: safety
    summary: The owner authorizes a burn.
    methods: [burn]
    actor: { kind: argument, argument: from }
    coverage: { mode: at_least, arguments: [id], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-spender-authorizes-burn-from
    tier: safety
    summary: The spender authorizes burn_from.
    methods: [burn-from]
    actor: { kind: argument, argument: spender }
    coverage: { mode: at_least, arguments: [from, id], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-admin-authorizes-mint
    tier: safety
    summary: The collection's authority authorizes a mint that is not public.
    methods: [issue, batch]
    actor: { kind: argument, argument: by }
    coverage: { mode: at_least, arguments: [to], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: nft-missing-signature }
    wrong_actor: { kind: fail, failure: nft-wrong-signature }

  - id: nft-reads-need-no-signature
    tier: interop
    summary: A getter needs no signature.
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
      ]
    actor: { kind: none }
    coverage: { mode: at_most, arguments: [] }
    unauthorized: { kind: succeed }
    wrong_actor: { kind: succeed }
