# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: take-issues-next-ticket
    method: take
    summary: A customer without a ticket gets the next one, and joins those who wait.
    when: ticket(customer) == 0
    then:
      - delta(status().issued) == 1
      - delta(status().waiting) == 1
      - ticket(customer) == status().issued
    expect_events: [taken]

  - id: take-refuses-second-ticket
    method: take
    summary: A customer who holds a ticket gets no other.
    when: ticket(customer) > 0
    expect_failures: [already-waiting]

  - id: serve-takes-ticket-back
    method: serve
    summary: A customer who is served holds no ticket and no longer waits.
    when: ticket(customer) > 0
    # No method tells who the clerk is, so no precondition can rule out a stranger.
    may_refuse: true
    then:
      - ticket(customer) == 0
      - delta(status().waiting) == -1
      - unchanged(status().issued)
    expect_events: [served, waiting]

  - id: serve-refuses-without-ticket
    method: serve
    summary: A customer who holds no ticket is not served.
    when: ticket(customer) == 0
    expect_failures: [cannot-serve]
