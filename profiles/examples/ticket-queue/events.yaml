# yaml-language-server: $schema=../../../schema/event.schema.json
events:
  - id: taken
    name: taken
    requirement: required
    summary: Taking a ticket emits [taken, customer] with its number.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: taken }
      - { index: 1, type: { kind: prim, name: address }, binding: { kind: input, name: customer } }
    data:
      format: scalar
      fields:
        - name: ticket
          type: { kind: prim, name: u32 }
          binding: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
    cardinality: { min: 1, max: 1 }

  - id: served
    name: served
    requirement: required
    summary: Serving emits [served, customer] with a map of the ticket, before the new count.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: served }
      - { index: 1, type: { kind: prim, name: address }, binding: { kind: input, name: customer } }
    data:
      format: map
      fields:
        # The ticket can no longer be read once it is served, so each vector gives its number.
        - name: ticket
          type: { kind: prim, name: u32 }
          binding: { kind: unconstrained }
    cardinality: { min: 1, max: 1 }
    ordering:
      - { before: waiting, strict: true }

  - id: waiting
    name: waiting
    requirement: required
    summary: Serving emits [waiting] with the number of customers who still wait.
    occurrence: on_success
    topics:
      - index: 0
        type: { kind: prim, name: symbol }
        binding: { kind: literal, value: waiting }
    data:
      format: scalar
      fields:
        - name: count
          type: { kind: prim, name: u32 }
          binding: { kind: field, of: { kind: read, method: status, args: [] }, field: waiting }
    cardinality: { min: 1, max: 1 }
