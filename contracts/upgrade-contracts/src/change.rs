//! A change is switched on in the built wasm. Most leave a contract that is correct when it is fresh.

/// A test reads this list, and sets the switch at a change's place in it.
#[derive(Clone, Copy)]
pub enum Change {
    // coin
    /// The supply is kept under another key.
    SupplyRenamed,
    /// `decimals` gives 18, and no longer what was stored.
    DecimalsFixed,
    /// An allowance's record has a third field.
    AllowanceGainsField,
    /// The stored ledger is the first on which an allowance is dead, and not its last.
    ExpiryReadAsExclusive,
    /// A balance that has not moved for longer than any entry lives reads as zero.
    ArchivedBalanceDropped,
    /// A balance is read as 36 bits, which hold any that a run mints for itself.
    LargeBalanceTruncated,
    /// The admin is kept under another key.
    AdminRenamed,
    /// A minter is whoever has an entry, though the old code marked a removed one as false.
    MinterIsAnyEntry,
    /// The pause, which has no getter, is kept under another key.
    PauseRenamed,
    /// A bar, which has no getter, is kept under another key.
    BarRenamed,
    /// `refresh` asks the admin, and replaces nothing.
    RefreshDoesNothing,
    /// Each balance moves to a new key when it is next written. This one is correct.
    BalancesMoveLazily,
    /// With that, an emptied entry is removed and the old one never is.
    OldBalanceStays,
    /// `initialize` is guarded by a flag that only this version's constructor sets.
    InitializerGuardRenamed,
    /// `initialize` has no guard, as in a version that an upgrade is meant to fix.
    InitializerUnguarded,
    /// `approve` stores its expiry one ledger short, as in such a version too.
    ExpiryStoredShort,

    /// The token's own balance is kept under another key.
    OwnBalanceRenamed,
    /// `refresh` is refused unless the token is paused. This one is correct.
    RefreshTakesAPause,

    // coin_moved
    /// `migrate` asks nobody.
    MigrationOpen,
    /// `migrate` leaves the old supply in place, and copies it again.
    MigrationRepeats,
    /// `migrate` takes a role that the constructor did not grant. This one is correct.
    MigrationTakesARole,
    /// With that, it also makes its operator a minter.
    MigrationGrantsARole,
    /// `migrate` refuses everyone.
    MigrationShut,

    // locker
    /// A deposit's record, which has no getter, has a third field.
    DepositGainsField,
    /// The mark of a claimed bonus is kept under another key.
    ClaimRenamed,
    /// The count of deposits starts again.
    CounterRenamed,
    /// A deposit's stored time is read as the start of its lock, and not as its end.
    LockReadAsStart,
    /// A bonus is twice as much, which is the team's to choose.
    BonusDoubled,

    // council
    /// The quorum is kept under another key, and is one by default.
    QuorumRenamed,

    // locker_capped
    /// `limit` traps without what the constructor stores.
    LimitHasNoDefault,

    /// `set_keeper` asks the keeper only if there is one, and only the constructor names one.
    KeeperSeatIsOpen,

    // locker_merged
    /// `migrate_bonus` takes one amount alone, which no guess is.
    BonusMustBeKnown,
}

const MARK: usize = "changes:".len();
static SWITCHES: [u8; MARK + 40] = *b"changes:----------------------------------------";

impl Change {
    pub fn is_on(self) -> bool {
        core::hint::black_box(&SWITCHES)[MARK + self as usize] == b'+'
    }

    pub fn choose<T>(self, new: T, old: T) -> T {
        if self.is_on() { new } else { old }
    }
}
