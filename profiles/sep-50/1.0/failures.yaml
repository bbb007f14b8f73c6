# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: nft-missing-signature
    category: missing_authorization
    summary: A call without its signature is refused.
    methods: [transfer, transfer-from, approve, approve-for-all, burn, burn-from, issue, batch]
    trigger: The signature is absent, used up, or was made for another call.

  - id: nft-wrong-signature
    category: wrong_actor
    summary: A call with somebody else's signature is refused.
    methods: [transfer, transfer-from, approve, approve-for-all, burn, burn-from, issue, batch]
    trigger: The signature is valid, but not that of an address that may authorize.

  - id: nft-unknown-id
    category: invalid_argument
    summary: An id that does not exist is refused.
    methods: [owner-of, token-uri, get-approved, transfer, transfer-from, approve, burn, burn-from]
    trigger: The token was never minted, or has been burnt.

  - id: nft-not-the-owner
    category: insufficient_balance
    summary: A token is taken from its owner alone.
    methods: [transfer, transfer-from, burn, burn-from]
    trigger: >-
      `from` does not own the token.

  - id: nft-not-approved
    category: insufficient_allowance
    summary: A spender or approver needs the right to that token.
    methods: [transfer-from, burn-from, approve]
    trigger: The caller is not the owner, and has no approval that reaches this far.

  - id: nft-past-expiry
    category: expired
    summary: An approval that has already expired is refused.
    methods: [approve, approve-for-all]
    trigger: The expiry is above zero and below the current ledger.

  - id: nft-past-the-end
    category: invalid_argument
    summary: A place past the end of a list is refused.
    methods: [get-token-id, get-owner-token-id]
    trigger: The index is not below the count.

  - id: nft-not-the-admin
    category: unauthorized
    summary: Only the authority may mint, unless minting is public.
    methods: [issue, batch]
    trigger: A stranger signs, and names themselves wherever the function takes its authority.
