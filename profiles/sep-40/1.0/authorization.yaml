# yaml-language-server: $schema=../../../schema/authorization.schema.json
authorization_rules:
  - id: feed-publisher-authorizes
    tier: safety
    summary: The feed's authority authorizes a price, and a new asset.
    methods: [publish, list]
    actor: { kind: argument, argument: by }
    coverage: { mode: at_least, arguments: [], tier: safety }
    other_signers_tier: interop
    unauthorized: { kind: fail, failure: feed-missing-signature }
    wrong_actor: { kind: fail, failure: feed-wrong-signature }

  - id: feed-reads-need-no-signature
    tier: interop
    summary: A read needs no signature.
    methods: [base, assets, decimals, resolution, price, prices, lastprice]
    actor: { kind: none }
    coverage: { mode: at_most, arguments: [] }
    unauthorized: { kind: succeed }
    wrong_actor: { kind: succeed }
