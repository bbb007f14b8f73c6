# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: feed-missing-signature
    category: missing_authorization
    summary: A call without its signature is refused.
    methods: [publish, list]
    trigger: The signature is absent, used up, or was made for another call.

  - id: feed-wrong-signature
    category: wrong_actor
    summary: A call with somebody else's signature is refused.
    methods: [publish, list]
    trigger: The signature is valid, but not that of an address that may authorize.

  - id: feed-not-the-publisher
    category: unauthorized
    summary: Only the authority may publish, or add an asset.
    methods: [publish, list]
    trigger: A stranger signs, and names themselves wherever the function takes its authority.
