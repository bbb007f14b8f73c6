# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: taken
    name: taken
    requirement: required
    summary: Taking a ticket emits [taken, customer] with its number.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"taken"' }
      - { index: 1, type: address, binding: customer }
    data:
      format: scalar
      fields: [{ name: ticket, type: u32, binding: ticket(customer) }]
    cardinality: { min: 1, max: 1 }

  - id: served
    name: served
    requirement: required
    summary: Serving emits [served, customer] with a map of the ticket, before the new count.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"served"' }
      - { index: 1, type: address, binding: customer }
    data:
      format: map
      fields: [{ name: ticket, type: u32, binding: { kind: unconstrained } }]
    cardinality: { min: 1, max: 1 }
    ordering: [{ before: waiting, strict: true }]

  - id: waiting
    name: waiting
    requirement: required
    summary: Serving emits [waiting] with the number of customers who still wait.
    occurrence: on_success
    topics:
      - { index: 0, type: symbol, binding: '"waiting"' }
    data:
      format: scalar
      fields: [{ name: count, type: u32, binding: status().waiting }]
    cardinality: { min: 1, max: 1 }
