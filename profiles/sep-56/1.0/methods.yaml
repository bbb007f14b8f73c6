# yaml-language-server: $schema=../../../schema/method.schema.json
methods:
  - id: total-supply
    name: total_supply
    requirement: required
    summary: All the shares that exist.
    returns: i128
    mutability: readonly

  - id: total-assets
    name: total_assets
    requirement: required
    summary: All of the asset that the vault holds or has lent.
    returns: i128
    mutability: readonly

  - id: query-asset
    name: query_asset
    requirement: required
    summary: The asset's contract.
    returns: address
    mutability: readonly

  - id: convert-to-shares
    name: convert_to_shares
    requirement: required
    summary: What assets are worth in shares, before any fee.
    partial: true
    args:
      - { name: assets, type: i128, likely: '[1, 7, lot, 2 * lot + 1, 13 * lot + 5]' }
    returns: i128
    mutability: readonly

  - id: convert-to-assets
    name: convert_to_assets
    requirement: required
    summary: What shares are worth in assets, before any fee.
    partial: true
    args:
      - {
          name: shares,
          type: i128,
          likely: '[1, 7, convert_to_shares(7 * lot) / 3, convert_to_shares(lot)]',
        }
    returns: i128
    mutability: readonly

  - id: preview-deposit
    name: preview_deposit
    requirement: required
    summary: The shares that a deposit would issue.
    partial: true
    args:
      - { name: assets, type: i128, likely: '[1, 7, lot, 2 * lot + 1, 13 * lot + 5]' }
    returns: i128
    mutability: readonly

  - id: preview-mint
    name: preview_mint
    requirement: required
    summary: The assets that a mint would take.
    partial: true
    args:
      - {
          name: shares,
          type: i128,
          likely: '[1, 7, convert_to_shares(7 * lot) / 3, convert_to_shares(lot)]',
        }
    returns: i128
    mutability: readonly

  - id: preview-withdraw
    name: preview_withdraw
    requirement: required
    summary: The shares that a withdrawal would burn.
    partial: true
    args:
      - { name: assets, type: i128, likely: '[1, 7, lot, 2 * lot + 1, 13 * lot + 5]' }
    returns: i128
    mutability: readonly

  - id: preview-redeem
    name: preview_redeem
    requirement: required
    summary: The assets that a redemption would pay.
    partial: true
    args:
      - {
          name: shares,
          type: i128,
          likely: '[1, 7, convert_to_shares(7 * lot) / 3, convert_to_shares(lot)]',
        }
    returns: i128
    mutability: readonly

  - id: max-deposit
    name: max_deposit
    requirement: required
    summary: The most assets that may be deposited for a receiver.
    partial: true
    args:
      - { name: receiver, type: address }
    returns: i128
    mutability: readonly

  - id: max-mint
    name: max_mint
    requirement: required
    summary: The most shares that may be minted for a receiver.
    partial: true
    args:
      - { name: receiver, type: address }
    returns: i128
    mutability: readonly

  - id: max-withdraw
    name: max_withdraw
    requirement: required
    summary: The most assets that an owner may withdraw.
    partial: true
    args:
      - { name: owner, type: address }
    returns: i128
    mutability: readonly

  - id: max-redeem
    name: max_redeem
    requirement: required
    summary: The most shares that an owner may redeem.
    partial: true
    args:
      - { name: owner, type: address }
    returns: i128
    mutability: readonly

  - id: deposit
    name: deposit
    requirement: required
    summary: Takes these assets, and gives the shares that it issued.
    args:
      - { name: assets, type: i128, likely: '[1, 7, lot, 2 * lot + 1, 13 * lot + 5]' }
      - { name: receiver, type: address }
      - { name: from, type: address }
      - { name: operator, type: address }
    returns: i128
    mutability: mutating

  - id: mint
    name: mint
    requirement: required
    summary: Issues these shares, and gives the assets that it took.
    args:
      - {
          name: shares,
          type: i128,
          likely: '[1, 7, convert_to_shares(7 * lot) / 3, convert_to_shares(lot)]',
        }
      - { name: receiver, type: address }
      - { name: from, type: address }
      - { name: operator, type: address }
    returns: i128
    mutability: mutating

  - id: withdraw
    name: withdraw
    requirement: required
    summary: Pays these assets, and gives the shares that it burnt.
    args:
      - { name: assets, type: i128, likely: '[1, 7, lot + 1, max_withdraw(owner)]' }
      - { name: receiver, type: address }
      - { name: owner, type: address }
      - { name: operator, type: address }
    returns: i128
    mutability: mutating

  - id: redeem
    name: redeem
    requirement: required
    summary: Burns these shares, and gives the assets that it paid.
    args:
      - { name: shares, type: i128, likely: '[1, 7, balance(owner) / 3, balance(owner)]' }
      - { name: receiver, type: address }
      - { name: owner, type: address }
      - { name: operator, type: address }
    returns: i128
    mutability: mutating

  # SEP-41 judges these. Here they only lead to a state, or read it.
  - id: balance
    name: balance
    requirement: optional
    summary: An owner's shares.
    extension: true
    args:
      - { name: id, type: address }
    returns: i128
    mutability: readonly

  - id: allowance
    name: allowance
    requirement: optional
    summary: The shares that an operator may still use.
    extension: true
    args:
      - { name: from, type: address }
      - { name: spender, type: address }
    returns: i128
    mutability: readonly

  - id: decimals
    name: decimals
    requirement: optional
    summary: The shares' decimal places.
    extension: true
    returns: u32
    mutability: readonly

  - id: approve
    name: approve
    requirement: optional
    summary: Lets an operator use shares.
    extension: true
    args:
      - { name: from, type: address }
      - { name: spender, type: address }
      - { name: amount, type: i128, likely: '[balance(from), balance(from) / 2]' }
      - { name: live_until_ledger, type: u32 }
    mutability: mutating

  - id: transfer
    name: transfer
    requirement: optional
    summary: Moves shares.
    extension: true
    args:
      - { name: from, type: address }
      - { name: to, type: address }
      - { name: amount, type: i128, likely: '[balance(from), balance(from) / 2]' }
    mutability: mutating

  - id: burn
    name: burn
    requirement: optional
    summary: Destroys shares, which is a gift to the other holders.
    extension: true
    args:
      - { name: from, type: address }
      - { name: amount, type: i128 }
    mutability: mutating

  - id: donate
    name: donate
    requirement: optional
    summary: A transfer of the asset straight to the vault.
    found_by_setup: donate
    args:
      - { name: by, type: address }
      - { name: assets, type: i128, likely: '[1, 7, lot, 2 * lot + 1, 13 * lot + 5]' }
    mutability: mutating

  - id: permit
    name: permit
    requirement: optional
    summary: An approval in the asset's contract.
    found_by_setup: permit
    args:
      - { name: by, type: address }
      - { name: spender, type: address }
      - { name: assets, type: i128, likely: '[lot, 20 * lot]' }
    mutability: mutating

  - id: other
    name: other
    requirement: optional
    summary: Any function beyond the standards, with `by` for its addresses.
    found_by_setup: other
    args:
      - { name: by, type: address }
    mutability: mutating
