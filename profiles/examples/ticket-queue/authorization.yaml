# yaml-language-server: $schema=../../../schema/authorization.schema.json
authorization_rules:
  - id: customer-authorizes-take
    summary: The customer authorizes taking a ticket.
    methods: [take]
    actor: { kind: argument, argument: customer }
    coverage: { mode: exact, arguments: [customer] }
    unauthorized: { kind: fail, failure: not-signed }
    wrong_actor: { kind: fail, failure: not-signed }

  - id: clerk-authorizes-serve
    summary: The clerk authorizes serving a customer.
    methods: [serve]
    actor: { kind: argument, argument: clerk }
    coverage: { mode: exact, arguments: [clerk, customer] }
    unauthorized: { kind: fail, failure: not-signed }
    wrong_actor: { kind: fail, failure: not-signed }
