# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: sep-56
  version: '1.0'
  title: SEP-56 tokenized vault
  status: draft
  summary: >-
    What a vault on Soroban must do, what keeps its deposits safe, and what integrators expect of
    it.
  license: Apache-2.0
  specification:
    name: SEP-56
    title: Tokenized Vault Standard
    version: '0.1.2'
    url: https://github.com/stellar/stellar-protocol/blob/d186cf3187722ebcdbd647e782449e543f9d0ef3/ecosystem/sep-0056.md
    updated: '2025-11-06'
    status: draft
  provenance:
    source: composite
    derived_from: >-
      SEP-56 0.1.2, the behaviour of OpenZeppelin's vault, and the ERC-4626 properties of a16z and
      Trail of Bits
    interpretation_notes:
      - >-
        The tier spec is what the SEP says. The tier safety is what it leaves unsaid though funds
        depend on it. The tier interop is what OpenZeppelin's vault does, or advice that its
        default does not meet.
      - >-
        No formula is prescribed, so the views are compared with each other. The conversion of a
        thousand times an amount shows the fraction that was rounded away.
      - >-
        An entry may raise the supply by more than it gives the receiver, for dead shares or a
        fee. The worth of the others' shares bounds that.
with: [sep-41@1.0]
detect:
  - { at_least: 2, of: [query_asset, deposit, mint, withdraw, redeem] }
  # A token with most of the views, whose entries and exits are missing or take other arguments.
  - at_least: 10
    of:
      [
        balance,
        transfer,
        total_supply,
        total_assets,
        query_asset,
        convert_to_shares,
        convert_to_assets,
        preview_deposit,
        preview_mint,
        preview_withdraw,
        preview_redeem,
        max_deposit,
        max_mint,
        max_withdraw,
        max_redeem,
      ]
family: vault
contracts: { asset: underlying }
values:
  underlying: { type: address, summary: The contract whose tokens a deposit takes. }
  lot: { type: i128, summary: The smallest power of ten from 1000 that serves as a deposit. }
  lock: { type: u64, summary: How many seconds to wait before new shares can leave. }
  most_assets: { type: i128, summary: The largest deposit that is accepted of the actor `whale`. }
  most_shares: { type: i128, summary: The largest mint that is accepted of the actor `whale`. }
states:
  funded: alice has deposited about 11 lots, and bob about 7
  uneven: alice and bob have deposited, and the vault has gained since
  emptied: alice and bob have deposited, and have left with the gain
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors:
    - burn
    - convert-to-assets
    - convert-to-shares
    - decimals
    - deposit
    - max-deposit
    - max-mint
    - max-redeem
    - max-withdraw
    - mint
    - other
    - preview-deposit
    - preview-mint
    - preview-redeem
    - preview-withdraw
    - query-asset
    - redeem
    - total-assets
    - total-supply
    - withdraw
