//! What SEP-40 leaves to a feed. None of these is a defect.

/// A test reads this list, and sets the switch at a choice's place in it.
#[derive(Clone, Copy)]
pub enum Choice {
    /// The constructor's resolution and the timestamp of `set_price` are in milliseconds.
    PublishesMilliseconds,
    /// `lastprice` and `prices` give none once the newest record is two ticks old.
    NoneWhenStale,
    /// `prices` trims a request to 20 records.
    TrimsToTwenty,
    /// `prices` gives none for more than 20 records.
    NoneAboveTwenty,
    /// `prices` skips a gap, but counts its ticks as records.
    GapsCountAsRecords,
    /// `prices` stops at a gap instead of skipping it.
    StopsAtGap,
    /// A tick between two records has the earlier one's price.
    FillsGaps,
    /// An update must be for a later tick than the one before.
    RefusesLateUpdates,
    /// A record is gone once it is 16 ticks old.
    ShortRetention,
    /// The base is listed after the constructor's assets, and every price of it is 1.
    BaseQuoted,
}

reference_base::switches!(Choice, "choices:");
