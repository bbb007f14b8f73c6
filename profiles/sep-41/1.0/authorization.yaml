# yaml-language-server: $schema=../../../schema/authorization.schema.json
authorization_rules:
  - id: holder-authorizes-transfer
    tier: safety
    summary: The holder authorizes a transfer.
    methods: [transfer]
    actor: { kind: argument, argument: from }
    coverage: { mode: at_least, arguments: [from, to, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: holder-authorizes-approve
    tier: safety
    summary: The holder authorizes an approval.
    methods: [approve]
    actor: { kind: argument, argument: from }
    coverage:
      mode: at_least
      arguments: [from, spender, amount, live_until_ledger]
      tier: safety
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: holder-authorizes-burn
    tier: safety
    summary: The holder authorizes a burn.
    methods: [burn]
    actor: { kind: argument, argument: from }
    coverage: { mode: at_least, arguments: [from, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: spender-authorizes-transfer-from
    summary: The spender authorizes transfer_from.
    methods: [transfer-from]
    actor: { kind: argument, argument: spender }
    coverage: { mode: at_least, arguments: [spender, from, to, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: spender-authorizes-burn-from
    summary: The spender authorizes burn_from.
    methods: [burn-from]
    actor: { kind: argument, argument: spender }
    coverage: { mode: at_least, arguments: [spender, from, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: admin-authorizes-mint
    tier: safety
    summary: The token's authority authorizes a mint.
    methods: [mint]
    actor: { kind: argument, argument: by }
    coverage: { mode: at_least, arguments: [to, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: admin-authorizes-clawback
    tier: safety
    summary: The token's authority authorizes a clawback.
    methods: [clawback]
    actor: { kind: argument, argument: by }
    coverage: { mode: at_least, arguments: [from, amount], tier: safety }
    other_signers_tier: interop
    root_tier: interop
    unauthorized: { kind: fail, failure: missing-signature }
    wrong_actor: { kind: fail, failure: wrong-signature }

  - id: getters-need-no-signature
    tier: interop
    summary: A getter needs no signature.
    methods: [balance, allowance, decimals, name, symbol, total-supply]
    actor: { kind: none }
    coverage: { mode: at_most, arguments: [] }
    unauthorized: { kind: succeed }
    wrong_actor: { kind: succeed }
