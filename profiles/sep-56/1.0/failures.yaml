# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: vault-missing-signature
    category: missing_authorization
    summary: A call without its signature is refused.
    methods: [deposit, mint, withdraw, redeem]
    trigger: The signature is absent, used up, or was made for another call.

  - id: vault-wrong-signature
    category: wrong_actor
    summary: A call with somebody else's signature is refused.
    methods: [deposit, mint, withdraw, redeem]
    trigger: The signature is valid, but not that of an address that may authorize.

  - id: vault-negative-amount
    category: invalid_amount
    summary: A negative amount is refused.
    methods: [deposit, mint, withdraw, redeem]
    trigger: The amount is below zero.

  - id: vault-past-the-limit
    category: invalid_amount
    summary: More than the `max_` value is refused.
    methods: [deposit, mint, withdraw, redeem]
    trigger: The amount is above what the matching view gives.

  - id: vault-too-few-shares
    category: insufficient_balance
    summary: An exit beyond the owner's shares is refused.
    methods: [withdraw, redeem]
    trigger: The exit would burn more shares than the owner has.

  - id: vault-unpaid
    category: insufficient_balance
    summary: An entry that is not paid for is refused.
    methods: [deposit, mint]
    trigger: The payer lacks the assets, or is the vault itself.

  - id: vault-not-allowed
    category: insufficient_allowance
    summary: An operator is refused beyond their own allowance.
    methods: [deposit, mint, withdraw, redeem]
    trigger: The operator is not the payer or owner, and has too little allowance, or none.

  - id: vault-overflow
    category: arithmetic_overflow
    summary: An overflow is refused.
    methods: [mint]
    trigger: The price of the shares is past the largest i128.
