# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: insufficient-balance
    category: insufficient_balance
    summary: More than the balance is refused.
    methods: [transfer, transfer-from, burn, burn-from]
    trigger: The amount is more than the holder has.

  - id: insufficient-allowance
    category: insufficient_allowance
    summary: More than the allowance is refused.
    methods: [transfer-from, burn-from]
    trigger: The amount is more than this spender may draw from this holder.

  - id: allowance-expired
    category: expired
    summary: An allowance cannot be spent after its expiry.
    methods: [transfer-from, burn-from]
    trigger: The ledger is past the expiry last approved.

  - id: expiry-in-the-past
    category: expired
    summary: A positive approval that has already expired is refused.
    methods: [approve]
    trigger: The amount is positive and the expiry is below the current ledger.

  - id: negative-amount
    category: invalid_amount
    summary: A negative amount is refused.
    methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback]
    trigger: The amount is below zero.

  - id: overflow
    category: arithmetic_overflow
    summary: An overflow is refused, and neither wraps nor saturates.
    methods: [transfer, transfer-from, mint]
    trigger: A balance would pass the largest i128.

  - id: missing-signature
    category: missing_authorization
    summary: A call without its signature is refused.
    methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback]
    trigger: The signature is absent, used up, or was made for another call.

  - id: wrong-signature
    category: wrong_actor
    summary: A call with somebody else's signature is refused.
    methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback]
    trigger: The signature is valid, but not that of the address that must authorize.

  - id: not-the-admin
    category: unauthorized
    summary: Only the authority may create or take funds, or govern the token.
    methods: [mint, clawback, govern]
    trigger: A stranger signs, and names themselves wherever the function takes its authority.
