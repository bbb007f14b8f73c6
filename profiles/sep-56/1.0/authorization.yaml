# yaml-language-server: $schema=../../../schema/authorization.schema.json
authorization_rules:
  - id: vault-operator-authorizes-deposit
    tier: safety
    summary: The operator authorizes deposit, or else the payer does.
    methods: [deposit]
    actor: { kind: argument, argument: operator, or: from }
    coverage: { mode: at_least, arguments: [assets, receiver], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: vault-missing-signature }
    wrong_actor: { kind: fail, failure: vault-wrong-signature }

  - id: vault-operator-authorizes-mint
    tier: safety
    summary: The operator authorizes mint, or else the payer does.
    methods: [mint]
    actor: { kind: argument, argument: operator, or: from }
    coverage: { mode: at_least, arguments: [shares, receiver], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: vault-missing-signature }
    wrong_actor: { kind: fail, failure: vault-wrong-signature }

  - id: vault-operator-authorizes-withdraw
    tier: safety
    summary: The operator authorizes withdraw, or else the owner does.
    methods: [withdraw]
    actor: { kind: argument, argument: operator, or: owner }
    coverage: { mode: at_least, arguments: [assets, receiver], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: vault-missing-signature }
    wrong_actor: { kind: fail, failure: vault-wrong-signature }

  - id: vault-operator-authorizes-redeem
    tier: safety
    summary: The operator authorizes redeem, or else the owner does.
    methods: [redeem]
    actor: { kind: argument, argument: operator, or: owner }
    coverage: { mode: at_least, arguments: [shares, receiver], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: vault-missing-signature }
    wrong_actor: { kind: fail, failure: vault-wrong-signature }

  - id: vault-reads-need-no-signature
    tier: interop
    summary: A view needs no signature.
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
      ]
    actor: { kind: none }
    coverage: { mode: at_most, arguments: [] }
    unauthorized: { kind: succeed }
    wrong_actor: { kind: succeed }
