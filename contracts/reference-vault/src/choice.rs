//! What SEP-56 leaves to a vault. None of these is a defect.

/// A test reads this list, and sets the switch at a choice's place in it.
#[derive(Clone, Copy)]
pub enum Choice {
    /// The shares have three more decimals than the asset.
    DecimalsOffset,
    /// There are no virtual shares. The first entry also pays for 1,000 that nobody can move.
    DeadShares,
    /// `total_assets` counts only what entries brought.
    IgnoresDonations,
    /// 1% of an entry goes to a treasury.
    EntryFee,
    /// 1% of an exit goes to a treasury.
    ExitFee,
    /// Entries stop when `total_assets` reaches 10^15.
    DepositCap,
    /// A positive entry brings at least 1,000 assets.
    MinimumDeposit,
    /// A holder cannot leave for a day after entering.
    LockUp,
    /// The receiver signs too.
    ReceiverSigns,
    /// Entries and exits also emit the `mint` and `burn` of SEP-41.
    ShareEvents,
}

reference_base::switches!(Choice, "choices:");
