# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: vault-total-supply-answers
    method: total-supply
    summary: total_supply can be read, and is not negative.
    then: result >= 0

  - id: vault-total-assets-answers
    method: total-assets
    summary: total_assets can be read, and is not negative.
    then: result >= 0

  - id: vault-names-its-asset
    method: query-asset
    summary: query_asset names the contract whose tokens a deposit takes.
    then: result == underlying

  - id: vault-convert-to-shares-answers
    method: convert-to-shares
    summary: convert_to_shares answers for an ordinary amount.
    when: assets >= lot && assets <= 100 * lot
    then: result >= 0

  - id: vault-convert-to-shares-rounds-down
    method: convert-to-shares
    summary: >-
      convert_to_shares rounds down, so a thousand small amounts are worth no more than one large
      one.
    when:
      - assets > 0 && assets <= i64.max * lot
      - or_null(convert_to_shares(assets * 1000)) != null
    may_refuse: true
    then:
      - result * 1000 <= convert_to_shares(assets * 1000)
      - or_null(convert_to_assets(result)) == null || convert_to_assets(result) <= assets

  - id: vault-convert-to-shares-does-not-wrap
    method: convert-to-shares
    summary: convert_to_shares of a huge amount is in proportion, or is refused.
    when:
      - assets > i64.max * lot
      - or_null(convert_to_shares(i64.max)) != null
    may_refuse: true
    then: result == i128.max || result >= assets / i64.max * convert_to_shares(i64.max)

  - id: vault-convert-to-assets-answers
    method: convert-to-assets
    summary: convert_to_assets answers for an ordinary amount.
    when: shares >= lot && shares <= 100 * lot
    then: result >= 0

  - id: vault-convert-to-assets-rounds-down
    method: convert-to-assets
    summary: >-
      convert_to_assets rounds down, so a thousand small amounts are worth no more than one large
      one.
    when:
      - shares > 0 && shares <= i64.max * lot
      - or_null(convert_to_assets(shares * 1000)) != null
    may_refuse: true
    then:
      - result * 1000 <= convert_to_assets(shares * 1000)
      - or_null(convert_to_shares(result)) == null || convert_to_shares(result) <= shares

  - id: vault-convert-to-assets-does-not-wrap
    method: convert-to-assets
    summary: convert_to_assets of a huge amount is in proportion, or is refused.
    when:
      - shares > i64.max * lot
      - or_null(convert_to_assets(i64.max)) != null
    may_refuse: true
    then: result == i128.max || result >= shares / i64.max * convert_to_assets(i64.max)

  - id: vault-preview-deposit-rounds-down
    method: preview-deposit
    summary: preview_deposit promises no more than the assets are worth, rounded down.
    when:
      - assets > 0
      - or_null(convert_to_shares(assets)) != null
    may_refuse: true
    then: result <= convert_to_shares(assets)

  - id: vault-deposit-rounds-down
    method: deposit
    tier: safety
    summary: deposit gives no more than the assets are worth, rounded down.
    when:
      - assets > 0
      - or_null(convert_to_shares(assets)) != null
    may_refuse: true
    then: result <= old(convert_to_shares(assets))

  - id: vault-deposit-keeps-its-preview
    method: deposit
    summary: deposit is no worse for the caller than its preview.
    when:
      - assets > 0
      - or_null(preview_deposit(assets)) != null
    may_refuse: true
    then: result >= old(preview_deposit(assets))

  - id: vault-deposit-equals-its-preview
    method: deposit
    tier: interop
    summary: deposit gives exactly what its preview does.
    when:
      - assets > 0
      - or_null(preview_deposit(assets)) != null
    may_refuse: true
    then: result == old(preview_deposit(assets))

  - id: vault-preview-redeem-rounds-down
    method: preview-redeem
    summary: preview_redeem promises no more than the shares are worth, rounded down.
    when:
      - shares > 0
      - or_null(convert_to_assets(shares)) != null
    may_refuse: true
    then: result <= convert_to_assets(shares)

  - id: vault-redeem-rounds-down
    method: redeem
    tier: safety
    summary: redeem gives no more than the shares are worth, rounded down.
    when:
      - shares > 0
      - or_null(convert_to_assets(shares)) != null
    may_refuse: true
    then: result <= old(convert_to_assets(shares))

  - id: vault-redeem-keeps-its-preview
    method: redeem
    summary: redeem is no worse for the caller than its preview.
    when:
      - shares > 0
      - or_null(preview_redeem(shares)) != null
    may_refuse: true
    then: result >= old(preview_redeem(shares))

  - id: vault-redeem-equals-its-preview
    method: redeem
    tier: interop
    summary: redeem gives exactly what its preview does.
    when:
      - shares > 0
      - or_null(preview_redeem(shares)) != null
    may_refuse: true
    then: result == old(preview_redeem(shares))

  - id: vault-preview-mint-rounds-up
    method: preview-mint
    summary: preview_mint asks no less than the shares are worth, rounded up.
    when:
      - shares > 0 && shares <= i64.max * lot
      - or_null(convert_to_assets(shares * 1000)) != null
    may_refuse: true
    then: result * 1000 >= convert_to_assets(shares * 1000)

  - id: vault-mint-rounds-up
    method: mint
    tier: safety
    summary: mint costs no less than the shares are worth, rounded up.
    when:
      - shares > 0 && shares <= i64.max * lot
      - or_null(convert_to_assets(shares * 1000)) != null
    may_refuse: true
    then: result * 1000 >= old(convert_to_assets(shares * 1000))

  - id: vault-mint-does-not-wrap
    method: mint
    summary: A huge mint costs in proportion.
    when:
      - shares > i64.max * lot
      - or_null(convert_to_assets(i64.max)) != null
    may_refuse: true
    then: result >= shares / i64.max * old(convert_to_assets(i64.max))

  - id: vault-mint-keeps-its-preview
    method: mint
    summary: mint is no worse for the caller than its preview.
    when:
      - shares > 0
      - or_null(preview_mint(shares)) != null
    may_refuse: true
    then: result <= old(preview_mint(shares))

  - id: vault-mint-equals-its-preview
    method: mint
    tier: interop
    summary: mint gives exactly what its preview does.
    when:
      - shares > 0
      - or_null(preview_mint(shares)) != null
    may_refuse: true
    then: result == old(preview_mint(shares))

  - id: vault-preview-withdraw-rounds-up
    method: preview-withdraw
    summary: preview_withdraw asks no less than the assets are worth, rounded up.
    when:
      - assets > 0 && assets <= i64.max * lot
      - or_null(convert_to_shares(assets * 1000)) != null
    may_refuse: true
    then: result * 1000 >= convert_to_shares(assets * 1000)

  - id: vault-withdraw-rounds-up
    method: withdraw
    tier: safety
    summary: withdraw costs no less than the assets are worth, rounded up.
    when:
      - assets > 0 && assets <= i64.max * lot
      - or_null(convert_to_shares(assets * 1000)) != null
    may_refuse: true
    then: result * 1000 >= old(convert_to_shares(assets * 1000))

  - id: vault-withdraw-does-not-wrap
    method: withdraw
    summary: A huge withdraw costs in proportion.
    when:
      - assets > i64.max * lot
      - or_null(convert_to_shares(i64.max)) != null
    may_refuse: true
    then: result >= assets / i64.max * old(convert_to_shares(i64.max))

  - id: vault-withdraw-keeps-its-preview
    method: withdraw
    summary: withdraw is no worse for the caller than its preview.
    when:
      - assets > 0
      - or_null(preview_withdraw(assets)) != null
    may_refuse: true
    then: result <= old(preview_withdraw(assets))

  - id: vault-withdraw-equals-its-preview
    method: withdraw
    tier: interop
    summary: withdraw gives exactly what its preview does.
    when:
      - assets > 0
      - or_null(preview_withdraw(assets)) != null
    may_refuse: true
    then: result == old(preview_withdraw(assets))

  - id: vault-max-redeem-is-within-balance
    method: max-redeem
    summary: max_redeem is no more than the owner's shares.
    may_refuse: true
    then: result >= 0 && result <= balance(owner)

  - id: vault-max-withdraw-is-within-worth
    method: max-withdraw
    summary: max_withdraw is no more than the owner's shares are worth.
    when: or_null(convert_to_assets(balance(owner))) != null
    may_refuse: true
    then: result >= 0 && result <= convert_to_assets(balance(owner))

  - id: vault-max-deposit-answers
    method: max-deposit
    tier: interop
    summary: max_deposit never fails.
    then: result >= 0

  - id: vault-max-mint-answers
    method: max-mint
    tier: interop
    summary: max_mint never fails.
    then: result >= 0

  - id: vault-max-withdraw-answers
    method: max-withdraw
    tier: interop
    summary: max_withdraw never fails.
    then: result >= 0

  - id: vault-max-redeem-answers
    method: max-redeem
    tier: interop
    summary: max_redeem never fails.
    then: result >= 0

  - id: vault-deposit-is-announced
    method: deposit
    summary: deposit emits its event.
    when: assets > 0
    may_refuse: true
    expect_events: [vault-deposit]

  - id: vault-deposit-takes-assets
    method: deposit
    summary: deposit debits the payer by exactly the assets.
    when: assets > 0 && from != $admin
    may_refuse: true
    then: delta(asset.balance(from)) == -assets

  - id: vault-deposit-issues-shares
    method: deposit
    summary: >-
      deposit raises the receiver's shares by exactly those issued, and the supply with them.
    when: assets > 0 && not(receiver in [$admin, $self])
    may_refuse: true
    then:
      - delta(balance(receiver)) == result
      - delta(total_supply()) >= result

  - id: vault-deposit-spares-others
    method: deposit
    tier: safety
    summary: deposit moves nobody else's shares or assets.
    may_refuse: true
    then:
      - all(actors, a => a in [receiver, $admin, $self] || unchanged(balance(a)))
      - all(actors, a => a in [from, $admin, $self] || unchanged(asset.balance(a)))

  - id: vault-deposit-spends-asset-allowance
    method: deposit
    tier: safety
    summary: >-
      Unless the payer signs, deposit spends what the payer has allowed this operator of the asset.
    when: assets > 0 && operator != from
    may_refuse: true
    then: from in signers || delta(asset.allowance(from, operator)) == -assets

  - id: vault-deposit-refuses-itself-as-payer
    method: deposit
    tier: safety
    summary: The vault does not pay for shares with the assets of its holders.
    when: assets > 0 && from == $self
    expect_failures: [vault-unpaid]

  - id: vault-deposit-books-its-assets
    method: deposit
    summary: >-
      deposit raises total_assets by no more than it takes, unless it also books a donation.
    when: assets > 0 && receiver != $self
    may_refuse: true
    then: delta(total_assets()) <= 2 + assets || total_assets() <= asset.balance($self) && 2 * (asset.balance($self) - total_assets()) < old(asset.balance($self) - total_assets())

  - id: vault-deposit-of-zero-moves-nothing
    method: deposit
    tier: safety
    summary: deposit of zero moves nothing.
    when: assets == 0
    may_refuse: true
    then:
      - result == 0
      - unchanged(asset.balance(from))
      - unchanged(balance(receiver))

  - id: vault-deposit-refuses-negative
    method: deposit
    tier: safety
    summary: deposit refuses a negative amount.
    when: assets < 0
    expect_failures: [vault-negative-amount]

  - id: vault-deposit-keeps-to-its-limit
    method: deposit
    summary: deposit refuses more than max_deposit, give or take one share's worth.
    when:
      - or_null(max_deposit(receiver)) != null
      - assets > max_deposit(receiver)
      - assets > max_deposit(receiver) + convert_to_assets(1) + 1
    expect_failures: [vault-past-the-limit]

  - id: vault-mint-is-announced
    method: mint
    summary: mint emits its event.
    when: shares > 0
    may_refuse: true
    expect_events: [vault-mint]

  - id: vault-mint-takes-assets
    method: mint
    summary: mint debits the payer by exactly the assets.
    when: shares > 0 && from != $admin
    may_refuse: true
    then: delta(asset.balance(from)) == -result

  - id: vault-mint-issues-shares
    method: mint
    summary: mint raises the receiver's shares by exactly those issued, and the supply with them.
    when: shares > 0 && not(receiver in [$admin, $self])
    may_refuse: true
    then:
      - delta(balance(receiver)) == shares
      - delta(total_supply()) >= shares

  - id: vault-mint-spares-others
    method: mint
    tier: safety
    summary: mint moves nobody else's shares or assets.
    may_refuse: true
    then:
      - all(actors, a => a in [receiver, $admin, $self] || unchanged(balance(a)))
      - all(actors, a => a in [from, $admin, $self] || unchanged(asset.balance(a)))

  - id: vault-mint-spends-asset-allowance
    method: mint
    tier: safety
    summary: >-
      Unless the payer signs, mint spends what the payer has allowed this operator of the asset.
    when: shares > 0 && operator != from
    may_refuse: true
    then: from in signers || delta(asset.allowance(from, operator)) == -result

  - id: vault-mint-refuses-itself-as-payer
    method: mint
    tier: safety
    summary: The vault does not pay for shares with the assets of its holders.
    when: shares > 0 && from == $self
    expect_failures: [vault-unpaid]

  - id: vault-mint-books-its-assets
    method: mint
    summary: mint raises total_assets by no more than it takes, unless it also books a donation.
    when: shares > 0 && receiver != $self
    may_refuse: true
    then: delta(total_assets()) <= 2 + result || total_assets() <= asset.balance($self) && 2 * (asset.balance($self) - total_assets()) < old(asset.balance($self) - total_assets())

  - id: vault-mint-of-zero-moves-nothing
    method: mint
    tier: safety
    summary: mint of zero moves nothing.
    when: shares == 0
    may_refuse: true
    then:
      - result == 0
      - unchanged(asset.balance(from))
      - unchanged(balance(receiver))

  - id: vault-mint-refuses-negative
    method: mint
    tier: safety
    summary: mint refuses a negative amount.
    when: shares < 0
    expect_failures: [vault-negative-amount]

  - id: vault-mint-keeps-to-its-limit
    method: mint
    summary: mint refuses more than max_mint.
    when:
      - or_null(max_mint(receiver)) != null
      - shares > max_mint(receiver)
    expect_failures: [vault-past-the-limit]

  - id: vault-withdraw-is-announced
    method: withdraw
    summary: withdraw emits its event.
    when: assets > 0
    may_refuse: true
    expect_events: [vault-withdraw]

  - id: vault-withdraw-burns-shares
    method: withdraw
    summary: withdraw lowers the owner's shares by exactly those burnt, and the supply with them.
    when: assets > 0 && owner != $admin
    may_refuse: true
    then:
      - delta(balance(owner)) == -result
      - delta(total_supply()) < 0

  - id: vault-withdraw-pays-receiver
    method: withdraw
    summary: withdraw pays the receiver exactly the assets.
    when: assets > 0 && not(receiver in [$admin, $self])
    may_refuse: true
    then: delta(asset.balance(receiver)) == assets

  - id: vault-withdraw-spares-others
    method: withdraw
    tier: safety
    summary: withdraw moves nobody else's shares or assets.
    may_refuse: true
    then:
      - all(actors, a => a in [owner, $admin, $self] || unchanged(balance(a)))
      - all(actors, a => a in [receiver, $admin, $self] || unchanged(asset.balance(a)))

  - id: vault-withdraw-spends-share-allowance
    method: withdraw
    tier: safety
    summary: >-
      Unless the owner signs, withdraw uses up as much of the operator's allowance as it burns
      shares.
    when:
      - assets > 0 && operator != owner
      - allowance(owner, operator) < i128.max
    may_refuse: true
    then: owner in signers || delta(allowance(owner, operator)) == -result

  - id: vault-withdraw-books-its-assets
    method: withdraw
    summary: >-
      withdraw lowers total_assets by at least what it pays, unless it also books a donation.
    when: assets > 0 && receiver != $self
    may_refuse: true
    then: delta(total_assets()) <= 2 - assets || total_assets() <= asset.balance($self) && 2 * (asset.balance($self) - total_assets()) < old(asset.balance($self) - total_assets())

  - id: vault-withdraw-of-zero-moves-nothing
    method: withdraw
    tier: safety
    summary: withdraw of zero moves nothing.
    when: assets == 0
    may_refuse: true
    then:
      - result == 0
      - unchanged(asset.balance(receiver))
      - unchanged(balance(owner))

  - id: vault-withdraw-refuses-negative
    method: withdraw
    tier: safety
    summary: withdraw refuses a negative amount.
    when: assets < 0
    expect_failures: [vault-negative-amount]

  - id: vault-withdraw-keeps-to-its-limit
    method: withdraw
    summary: withdraw refuses more than max_withdraw.
    when:
      - or_null(max_withdraw(owner)) != null
      - assets > max_withdraw(owner)
    expect_failures: [vault-past-the-limit]

  - id: vault-redeem-is-announced
    method: redeem
    summary: redeem emits its event.
    when: shares > 0
    may_refuse: true
    expect_events: [vault-redeem]

  - id: vault-redeem-burns-shares
    method: redeem
    summary: redeem lowers the owner's shares by exactly those burnt, and the supply with them.
    when: shares > 0 && owner != $admin
    may_refuse: true
    then:
      - delta(balance(owner)) == -shares
      - result == 0 || delta(total_supply()) < 0

  - id: vault-redeem-pays-receiver
    method: redeem
    summary: redeem pays the receiver exactly the assets.
    when: shares > 0 && not(receiver in [$admin, $self])
    may_refuse: true
    then: delta(asset.balance(receiver)) == result

  - id: vault-redeem-spares-others
    method: redeem
    tier: safety
    summary: redeem moves nobody else's shares or assets.
    may_refuse: true
    then:
      - all(actors, a => a in [owner, $admin, $self] || unchanged(balance(a)))
      - all(actors, a => a in [receiver, $admin, $self] || unchanged(asset.balance(a)))

  - id: vault-redeem-spends-share-allowance
    method: redeem
    tier: safety
    summary: >-
      Unless the owner signs, redeem uses up as much of the operator's allowance as it burns
      shares.
    when:
      - shares > 0 && operator != owner
      - allowance(owner, operator) < i128.max
    may_refuse: true
    then: owner in signers || delta(allowance(owner, operator)) == -shares

  - id: vault-redeem-books-its-assets
    method: redeem
    summary: redeem lowers total_assets by at least what it pays, unless it also books a donation.
    when: shares > 0 && receiver != $self
    may_refuse: true
    then: delta(total_assets()) <= 2 - result || total_assets() <= asset.balance($self) && 2 * (asset.balance($self) - total_assets()) < old(asset.balance($self) - total_assets())

  - id: vault-redeem-of-zero-moves-nothing
    method: redeem
    tier: safety
    summary: redeem of zero moves nothing.
    when: shares == 0
    may_refuse: true
    then:
      - result == 0
      - unchanged(asset.balance(receiver))
      - unchanged(balance(owner))

  - id: vault-redeem-refuses-negative
    method: redeem
    tier: safety
    summary: redeem refuses a negative amount.
    when: shares < 0
    expect_failures: [vault-negative-amount]

  - id: vault-redeem-keeps-to-its-limit
    method: redeem
    summary: redeem refuses more than max_redeem.
    when:
      - or_null(max_redeem(owner)) != null
      - shares > max_redeem(owner)
    expect_failures: [vault-past-the-limit]

  - id: vault-deposit-issues-something
    method: deposit
    tier: safety
    summary: A deposit that would issue no shares is refused.
    when: assets > 0
    may_refuse: true
    then: result > 0

  - id: vault-mint-costs-something
    method: mint
    tier: safety
    summary: Shares are never free.
    when: shares > 0
    may_refuse: true
    then: result > 0

  - id: vault-withdraw-burns-something
    method: withdraw
    tier: safety
    summary: Assets are never paid for no shares.
    when: assets > 0
    may_refuse: true
    then: result > 0

  - id: vault-redeem-pays-something
    method: redeem
    tier: interop
    summary: A redemption that would pay nothing is refused.
    when: shares > 0
    may_refuse: true
    then: result > 0

  - id: vault-deposit-is-worth-its-price
    method: deposit
    tier: safety
    summary: >-
      The shares of an ordinary deposit are worth at least half of it, give or take one share.
    when: assets >= 2 * lot && assets <= 100 * lot
    may_refuse: true
    then: '2 * convert_to_assets(result + 1) >= assets'

  - id: vault-redeem-refuses-overdraft
    method: redeem
    tier: safety
    summary: redeem refuses more shares than the owner has.
    when: shares > balance(owner)
    expect_failures: [vault-too-few-shares]

  - id: vault-deposit-is-open
    method: deposit
    summary: An ordinary deposit within the limit is accepted.
    when:
      - from == operator && from == receiver && assets >= 2 * lot && assets <= 20 * lot
      - assets <= asset.balance(from)
      - or_null(max_deposit(receiver)) != null && assets <= max_deposit(receiver) / 2
      - or_null(preview_deposit(assets)) != null && preview_deposit(assets) > 0

  - id: vault-lets-holders-leave
    method: redeem
    tier: safety
    summary: >-
      A holder can redeem all of their shares, where max_redeem allows it and they are worth an
      ordinary amount.
    when:
      - owner == operator && owner == receiver && shares == balance(owner)
      - or_null(max_redeem(owner)) == shares
      - or_null(convert_to_assets(shares)) == null || convert_to_assets(shares) >= 2 * lot
