//! The defects that a test can switch on.

/// A test reads this list, and sets the switch at a fault's place in it.
#[derive(Clone, Copy)]
pub enum Fault {
    // Views
    /// `query_asset` names the vault itself.
    QueryAssetNamesVault,
    /// `total_assets` gives the supply of shares.
    TotalAssetsIsSupply,
    /// The shares have one decimal fewer than the asset.
    DecimalsBelowAsset,

    // Rounding
    /// `convert_to_shares` rounds up.
    ConvertToSharesRoundsUp,
    /// `convert_to_assets` rounds up.
    ConvertToAssetsRoundsUp,
    /// `preview_deposit` rounds up.
    PreviewDepositRoundsUp,
    /// `preview_mint` rounds down.
    PreviewMintRoundsDown,
    /// `preview_withdraw` rounds down.
    PreviewWithdrawRoundsDown,
    /// `preview_redeem` rounds up.
    PreviewRedeemRoundsUp,
    /// `deposit` rounds up.
    DepositRoundsUp,
    /// `mint` rounds down.
    MintRoundsDown,
    /// `withdraw` rounds down.
    WithdrawRoundsDown,
    /// `redeem` rounds up.
    RedeemRoundsUp,

    // Prices
    /// Entries charge a fee that their previews leave out.
    PreviewOmitsEntryFee,
    /// Exits charge a fee that their previews leave out.
    PreviewOmitsExitFee,
    /// A conversion multiplies in 128 bits, and wraps.
    ProductWraps,
    /// An exit multiplies in 128 bits, so a large holder cannot leave at once.
    ExitProductOverflows,
    /// An exit adds the virtual asset in 128 bits, so nobody can leave a full vault.
    FullVaultTrapsHolders,
    /// `mint` costs nothing while the vault has no shares.
    FirstMintIsFree,
    /// `withdraw` of less than a share's worth burns nothing.
    SmallWithdrawIsFree,
    /// There are no virtual shares, so a first holder's donation takes from the next deposit.
    NoVirtualShares,
    /// An entry is priced without donations, and then counts them.
    DepositorCapturesDonation,
    /// Entries fail while there are assets and no shares.
    EmptiedVaultRefusesEntry,
    /// With no shares the rate is one for one, whatever assets remain.
    EmptiedVaultResetsRate,

    // Limits
    /// There is a cap, which `deposit` does not check.
    DepositIgnoresCap,
    /// There is a cap, which `mint` does not check.
    MintIgnoresCap,
    /// `max_deposit` is no more than the receiver's own assets.
    MaxDepositIsUserBalance,
    /// `max_withdraw` rounds up.
    MaxWithdrawRoundsUp,
    /// `max_withdraw` gives all of the vault's assets to any holder.
    MaxWithdrawIsTotalAssets,
    /// `max_redeem` is one share short, so one more succeeds.
    MaxRedeemOneShort,
    /// `max_withdraw` fails for an address with no shares.
    MaxWithdrawFailsForStranger,
    /// `max_redeem` asks the owner for authorization.
    MaxRedeemNeedsAuth,

    // Amounts
    /// `deposit` of a negative amount takes shares from the receiver.
    DepositAllowsNegative,
    /// `redeem` of a negative amount creates shares.
    RedeemAllowsNegative,
    /// Entries and exits refuse an amount of zero.
    ZeroRefused,
    /// `deposit` takes assets for which it issues no shares.
    ZeroShareDepositAccepted,
    /// `redeem` burns shares for which it pays nothing. Brings the offset, which makes such shares.
    ZeroAssetRedeemAccepted,
    /// An exit beyond the owner's shares pays in full, and burns what there is.
    ExitBeyondShares,

    // Rights
    /// An entry does not ask the operator: only the asset's transfer is signed.
    EntryNoAuth,
    /// An exit asks nobody for authorization.
    ExitNoAuth,
    /// The signature for an entry does not cover the receiver.
    EntryAuthOmitsReceiver,
    /// The signature for an exit does not cover the receiver.
    ExitAuthOmitsReceiver,
    /// The signature for an exit does not cover the amount.
    ExitAuthOmitsAmount,
    /// A third party enters on the allowance that `from` gave to the vault.
    EntrySpendsVaultAllowance,
    /// A third party's exit needs no allowance.
    ExitNeedsNoAllowance,
    /// A third party's exit does not lower the allowance.
    ExitKeepsAllowance,
    /// A third party's exit lowers the allowance by the assets instead of the shares.
    ExitSpendsAllowanceInAssets,
    /// A third party's exit accepts an expired allowance.
    ExitIgnoresExpiry,
    /// `initialize` lets anyone replace the asset.
    Reinitializable,
    /// `set_asset` lets anyone replace the asset.
    SetAssetOpen,

    // Settlement
    /// An entry issues the shares to `from`.
    SharesGoToPayer,
    /// A third party's entry takes the operator's assets.
    EntryDebitsOperator,
    /// An exit pays the owner.
    AssetsGoToOwner,
    /// An exit does not lower the supply.
    ExitKeepsSupply,
    /// `deposit` returns the assets instead of the shares.
    DepositReturnsAssets,

    // Events
    /// An entry emits no `deposit`.
    NoDepositEvent,
    /// An exit emits no `withdraw`.
    NoWithdrawEvent,
    /// The topics of `deposit` run in the order of the arguments.
    DepositTopicsReversed,
    /// The topics of `withdraw` have the owner before the receiver.
    WithdrawTopicsSwapped,
    /// The `deposit` event swaps assets and shares.
    DepositEventSwapsAmounts,
    /// The `withdraw` event swaps assets and shares.
    WithdrawEventSwapsAmounts,
}

reference_base::switches!(Fault, "faults:");
