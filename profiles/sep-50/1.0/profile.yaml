# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: sep-50
  version: '1.0'
  title: SEP-50 non-fungible token
  status: draft
  summary: >-
    What a collection on Soroban must do, what keeps its tokens safe, and what integrators expect
    of it.
  license: Apache-2.0
  specification:
    name: SEP-50
    title: Non-Fungible Tokens
    version: '0.1.0'
    url: https://github.com/stellar/stellar-protocol/blob/d186cf3187722ebcdbd647e782449e543f9d0ef3/ecosystem/sep-0050.md
    updated: '2025-03-10'
    status: draft
  provenance:
    source: composite
    derived_from: >-
      SEP-50 0.1.0, the behaviour of OpenZeppelin's collections, and the ERC-721 properties of
      Trail of Bits
    interpretation_notes:
      - >-
        The tier spec is what the SEP says, its "should" included, but where OpenZeppelin's
        library departs from it and no token is at risk. The tier safety is what it leaves unsaid
        though tokens depend on it. The tier interop is the rest of what that library does.
      - >-
        The SEP gives two forms of the approve event, and either will do. Data may be compact or a
        map.
      - >-
        Burning and lists are outside the SEP. A collection that has them with OpenZeppelin's
        signatures is held to them.
detect:
  - { at_least: 3, of: [owner_of, approve_for_all, get_approved, is_approved_for_all, token_uri] }
  - { of: [owner_of, transfer] }
  - { of: [owner_of, balance, token_uri] }
family: nft
types:
  Id: { one_of: [u32, u64, u128, u256] }
  Count: { one_of: [u32, u64, u128, u256] }
  Index: { one_of: [u32, u64, u128, u256] }
  Supply: { one_of: [u32, u64, u128, u256, i128] }
values:
  first: { type: { kind: custom, name: Id }, summary: The first token of alice. }
  second: { type: { kind: custom, name: Id }, summary: 'Her second, or the middle of her batch.' }
  third: { type: { kind: custom, name: Id }, summary: 'Her third, or the last of her batch.' }
  other: { type: { kind: custom, name: Id }, summary: The first token of bob. }
  fresh:
    { type: { kind: custom, name: Id }, summary: The id after the highest that has been minted. }
  ids:
    type: { kind: vec, element: { kind: custom, name: Id } }
    summary: Every id that has been minted, and of a long batch its ends and its middle.
  minted:
    type: { kind: vec, element: { kind: custom, name: Id } }
    summary: Those that the last mint gave to the address that it named.
  issue_takes_id: { type: bool, summary: The caller of a mint chooses the id. }
  issue_is_public:
    type: bool
    summary: A mint takes payment, or asks its recipient alone, or the collection has no admin.
  issue_is_free: { type: bool, summary: 'It is public, and takes no payment.' }
  batch_is_public: { type: bool, summary: A batch is public in the same way. }
states:
  minted: alice owns three tokens, and bob one
  batched: alice owns the longest batch that is accepted, and bob the next three tokens
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors:
    - approve
    - approve-for-all
    - balance
    - batch
    - burn
    - burn-from
    - get-approved
    - get-owner-token-id
    - get-token-id
    - is-approved-for-all
    - issue
    - name
    - other
    - owner-of
    - symbol
    - token-uri
    - transfer
    - transfer-from
