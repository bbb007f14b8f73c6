//! What SEP-50 leaves to a collection. None of these is a defect.

/// A test reads this list, and sets the switch at a choice's place in it.
#[derive(Clone, Copy)]
pub enum Choice {
    /// Ids start at 1.
    FirstIdOne,
    /// The data of events are maps instead of the compact forms.
    MapEvents,
    /// The `approve` event has the two addresses as topics, and the id in its data.
    ApproveEventNamesBoth,
    /// Every token's URI is empty.
    EmptyUri,
    /// Whoever receives a mint signs for it, instead of the admin. The cap then bounds the lists.
    PublicMint,
    /// No more than 100 tokens are ever minted.
    CappedMint,
    /// Even a short batch emits one `consecutive_mint` instead of a `mint` for each id.
    ConsecutiveMintEvent,
}

reference_base::switches!(Choice, "choices:");
