# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: ticket-queue
  version: '1.0'
  title: Ticket queue
  status: experimental
  summary: >-
    Customers take numbered tickets and one clerk serves them. An example of a profile for a
    contract that is not a token.
  license: Apache-2.0
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors: [take, serve, ticket, status]
