# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-signed-for-other-time
profile: sep-40
profile_version: '1.0'
title: A signature is good for one timestamp
kind: authorization
tier: safety
method: publish
tags: [p14]
rationale: Catches a signature with which an old price can be made new.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization:
  actors: [admin]
  expected: rejected
  signed_inputs: { timestamp: now - tick }
expected: { outcome: failure, failure: feed-missing-signature }
