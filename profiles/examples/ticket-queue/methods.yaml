# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: take
    name: take
    requirement: required
    summary: Gives a customer the next ticket.
    args: [{ name: customer, type: address }]
    returns: u32
    mutability: mutating

  - id: serve
    name: serve
    requirement: required
    summary: Takes back a customer's ticket.
    args: [{ name: clerk, type: address }, { name: customer, type: address }]
    mutability: mutating

  - id: ticket
    name: ticket
    requirement: required
    summary: A customer's ticket, or 0 for none.
    args: [{ name: customer, type: address }]
    returns: u32
    mutability: readonly

  - id: status
    name: status
    requirement: required
    summary: How many tickets have been issued, and how many customers are waiting.
    returns: { type: { kind: custom, name: Status } }
    mutability: readonly
