# yaml-language-server: $schema=../../../schema/failure.schema.json
failures:
  - id: holder-not-authorized
    category: unauthorized
    summary: A holder whom the admin has barred can neither send, receive nor burn.
    methods: [transfer, transfer-from, burn]
    trigger: set_authorized(holder, false) has been called.
    error_codes: { policy: exact, allowed: [BalanceDeauthorizedError] }

  - id: trustline-full
    category: custom
    summary: An account cannot hold more than an i64.
    methods: [transfer]
    trigger: The credit would take an account's trustline past its limit.
