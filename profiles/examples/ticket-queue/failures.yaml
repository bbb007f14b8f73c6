# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: already-waiting
    category: invalid_state
    summary: A second ticket is refused with error 1.
    methods: [take]
    trigger: The customer already holds a ticket.
    error_codes: { policy: exact, allowed: [1] }

  - id: cannot-serve
    category: custom
    summary: Only the clerk serves, and only a customer who holds a ticket.
    methods: [serve]
    trigger: The caller is not the clerk, or the customer holds no ticket.
    error_codes:
      policy: allow_list
      allowed: [NotClerk, NoTicket]
      notes:
        - Where both are wrong, the contract may report either.

  - id: not-signed
    category: missing_authorization
    summary: A call without its signature is refused.
    methods: [take, serve]
    trigger: The signature is absent, or is somebody else's.
