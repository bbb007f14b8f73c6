# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: take-issues-next-ticket
    method: take
    kind: success
    summary: A customer without a ticket gets the next one, and joins those who wait.
    preconditions:
      - kind: equal
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: literal, value: '0' }
    postconditions:
      - kind: delta
        target: { kind: field, of: { kind: read, method: status, args: [] }, field: issued }
        amount: { kind: literal, value: '1' }
      - kind: delta
        target: { kind: field, of: { kind: read, method: status, args: [] }, field: waiting }
        amount: { kind: literal, value: '1' }
      - kind: equal
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: field, of: { kind: read, method: status, args: [] }, field: issued }
    expect_events: [taken]

  - id: take-refuses-second-ticket
    method: take
    kind: failure
    summary: A customer who holds a ticket gets no other.
    preconditions:
      - kind: greater_than
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: literal, value: '0' }
    expect_failures: [already-waiting]

  - id: serve-takes-ticket-back
    method: serve
    kind: success
    summary: A customer who is served holds no ticket and no longer waits.
    # No method tells who the clerk is, so no precondition can rule out a stranger.
    may_refuse: true
    preconditions:
      - kind: greater_than
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: literal, value: '0' }
    postconditions:
      - kind: equal
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: literal, value: '0' }
      - kind: delta
        target: { kind: field, of: { kind: read, method: status, args: [] }, field: waiting }
        amount: { kind: literal, value: '-1' }
      - kind: unchanged
        target: { kind: field, of: { kind: read, method: status, args: [] }, field: issued }
    expect_events: [served, waiting]

  - id: serve-refuses-without-ticket
    method: serve
    kind: failure
    summary: A customer who holds no ticket is not served.
    preconditions:
      - kind: equal
        left: { kind: read, method: ticket, args: [{ kind: input, name: customer }] }
        right: { kind: literal, value: '0' }
    expect_failures: [cannot-serve]
