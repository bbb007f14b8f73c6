//! The defects that a test can switch on.

/// A test reads this list, and sets the switch at a fault's place in it.
#[derive(Clone, Copy)]
pub enum Fault {
    // Assets
    /// `lastprice` fails for an unknown asset.
    LastpriceTrapsOnUnknownAsset,
    /// `price` fails for an unknown asset.
    PriceTrapsOnUnknownAsset,
    /// `prices` fails for an unknown asset.
    PricesTrapsOnUnknownAsset,
    /// An unknown asset gets the first asset's prices.
    UnknownAssetReadsFirst,
    /// `assets` leaves out the last asset, which is still quoted.
    UnlistedAssetQuoted,
    /// `Stellar` and `Other` assets are numbered apart, so the first of each share their records.
    AssetKindsCollide,
    /// `add_asset` lists the new asset first, while records keep their places.
    AddAssetShiftsRecords,
    /// `assets` is sorted, so `add_asset` can change its order.
    AddAssetReorders,
    /// `add_asset` lists an asset twice.
    AddAssetDuplicates,

    // Settings
    /// `add_asset` raises `decimals`.
    AddAssetChangesDecimals,
    /// `add_asset` doubles `resolution`.
    AddAssetChangesResolution,
    /// `add_asset` makes the new asset the base.
    AddAssetChangesBase,
    /// `resolution` is in milliseconds.
    ResolutionInMilliseconds,

    // Publishing
    /// An update dated after the ledger's time is accepted and served.
    FutureUpdateServed,
    /// An update between ticks is accepted, and keeps its timestamp.
    OffTickUpdateKept,
    /// `lastprice` gives what was published last, even for an earlier tick.
    LateUpdateWins,
    /// A price of 0 is stored instead of skipped.
    ZeroStoredAsPrice,
    /// After a price of 0, the rest of an update slips to the previous asset.
    SkippedAssetShiftsPrices,
    /// The second asset's prices are stored with one decimal fewer.
    OneAssetScaledDifferently,

    // Records
    /// Timestamps are returned in milliseconds.
    TimestampsInMilliseconds,
    /// Records are stamped with their tick's last second.
    TimestampsOffTick,
    /// `lastprice` stamps an old price with the current tick.
    StalePriceRestamped,
    /// `lastprice` gives the oldest record.
    LastpriceIsOldest,
    /// `lastprice` gives 0 for an asset with no data.
    MissingLastpriceIsZero,
    /// `price` gives 0 for a tick with no record.
    MissingPriceIsZero,
    /// `price` fails before the history.
    PriceTrapsBeforeHistory,
    /// `price` fails in the future.
    PriceTrapsInFuture,
    /// `price` overflows on a huge timestamp, as it turns it into milliseconds.
    PriceOverflowsOnHugeTimestamp,
    /// `price` gives the latest record for any tick.
    PriceGivesLatest,
    /// `price` gives the previous tick's record.
    PriceOneTickOff,
    /// `price` rounds a timestamp up to the next tick.
    PriceRoundsUp,
    /// `price` returns the timestamp that was asked for instead of the tick.
    PriceEchoesTimestamp,
    /// `prices` runs oldest first.
    PricesOldestFirst,
    /// `prices` gives one record more than was asked for.
    PricesOneTooMany,
    /// `prices` leaves out the newest record.
    PricesSkipsNewest,
    /// `prices` repeats a record, timestamp included, across a gap.
    PricesRepeatsAcrossGap,
    /// `prices` gives an empty vec instead of none.
    PricesGivesEmptyVec,
    /// `prices` works for each record asked for, so a huge count exhausts the budget.
    PricesExhaustsBudget,

    // Rights
    /// The three reads ask the admin for authorization.
    ReadsNeedAuth,
    /// `set_price` asks nobody for authorization.
    PublishNoAuth,
    /// The signature for `set_price` does not cover the prices.
    PublishAuthOmitsPrices,
    /// The signature for `set_price` does not cover the timestamp.
    PublishAuthOmitsTimestamp,
    /// `add_asset` asks nobody for authorization.
    AddAssetNoAuth,
    /// `upgrade` asks nobody for authorization.
    UpgradeNoAuth,
}

reference_base::switches!(Fault, "faults:");
