# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: no-more-wait-than-were-issued
    kind: predicate
    summary: No more customers wait than tickets have been issued.
    scope: { methods: [take, serve], outcomes: [success] }
    predicate:
      kind: less_or_equal
      left: { kind: field, of: { kind: read, method: status, args: [] }, field: waiting }
      right: { kind: field, of: { kind: read, method: status, args: [] }, field: issued }
