# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: no-more-wait-than-were-issued
    kind: predicate
    summary: No more customers wait than tickets have been issued.
    scope: { methods: [take, serve], outcomes: [success] }
    predicate: status().waiting <= status().issued
