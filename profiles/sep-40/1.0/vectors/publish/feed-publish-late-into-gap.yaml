# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-late-into-gap
profile: sep-40
profile_version: '1.0'
title: A late price for a missed tick does not become the latest
kind: state
tier: safety
method: publish
tags: [p17]
rationale: Catches a latest record that is whichever came last.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now - tick }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: newest-leads
    category: state
    description: prices still has the newest.
    predicate: or_null(prices(asset, 1)) == null || published[0][0] in prices(asset, 1)
