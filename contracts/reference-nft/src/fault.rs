//! The defects that a test can switch on.

/// A test reads this list, and sets the switch at a fault's place in it.
#[derive(Clone, Copy)]
pub enum Fault {
    // Reads
    /// `balance` fails for an address that it has never seen.
    UnknownBalancePanics,
    /// `owner_of` gives the admin for an id that does not exist.
    UnknownIdBelongsToAdmin,
    /// `token_uri` answers for an id that does not exist.
    UnknownIdHasUri,
    /// `get_approved` gives none for an id that does not exist.
    GetApprovedAcceptsUnknownId,
    /// `token_uri` asks the owner for authorization.
    UriNeedsAuth,
    /// Owners are in temporary storage, and vanish within 30 idle days.
    OwnersTemporary,

    // Transfers
    /// `transfer` asks nobody for authorization.
    TransferNoAuth,
    /// The signature for `transfer` does not cover the recipient.
    TransferAuthOmitsRecipient,
    /// The signature for `transfer` does not cover the id.
    TransferAuthOmitsId,
    /// `transfer` asks the recipient to sign too.
    TransferAsksRecipient,
    /// `transfer` does not check that `from` owns the token.
    TransferIgnoresFrom,
    /// `transfer_from` asks nobody for authorization.
    TransferFromNoAuth,
    /// `transfer_from` does not check that `from` owns the token.
    TransferFromIgnoresFrom,
    /// `transfer_from` needs no approval.
    TransferFromNeedsNoApproval,
    /// An owner cannot be its own spender without an approval.
    OwnerNeedsApproval,
    /// A transfer does not lower the sender's balance.
    TransferKeepsSenderBalance,
    /// A transfer to oneself raises the balance.
    SelfTransferInflates,
    /// A transfer leaves the token listed under the sender.
    TransferKeepsListing,

    // A token's approval
    /// `transfer` keeps the approval.
    ApprovalSurvivesTransfer,
    /// `transfer_from` keeps the approval.
    ApprovalSurvivesTransferFrom,
    /// A transfer to oneself keeps the approval.
    ApprovalSurvivesSelfTransfer,
    /// An approval is kept under its owner, and is back when the token is.
    ApprovalReturnsWithToken,
    /// Only its TTL ends an approval.
    ApprovalIgnoresExpiry,
    /// An approval ends one ledger early.
    ApprovalEndsEarly,
    /// An approval ends one ledger late.
    ApprovalEndsLate,
    /// An approval's entry lapses before its expiry.
    ApprovalTtlNotExtended,
    /// An approval covers all of the owner's tokens.
    ApprovalCoversEveryId,
    /// Id 0 is taken for "no token", so its approval is never wiped.
    IdZeroKeepsApproval,
    /// `approve` asks nobody for authorization.
    ApproveNoAuth,
    /// `approve` takes the signature of anyone.
    AnyoneApproves,
    /// The approved address can approve another.
    ApprovedCanApprove,
    /// An operator cannot approve.
    OperatorCannotApprove,
    /// A new approval does not displace a live one.
    ApproveKeepsFirst,
    /// `approve` with expiry 0 changes nothing.
    ApproveIgnoresRevoke,
    /// Both kinds of approval accept an expiry that has passed.
    PastExpiryAccepted,
    /// Anyone can approve an id that does not exist yet.
    UnknownIdApprovable,

    // Operators
    /// `approve_for_all` asks nobody for authorization.
    ApproveForAllNoAuth,
    /// `approve_for_all` with expiry 0 changes nothing.
    ApproveForAllIgnoresRevoke,
    /// Only its TTL ends an operator's approval.
    OperatorIgnoresExpiry,
    /// An operator's approval ends one ledger early.
    OperatorEndsEarly,
    /// An operator's approval ends one ledger late.
    OperatorEndsLate,
    /// A spender is looked up with owner and operator swapped.
    OperatorReversed,
    /// An operator of one owner is an operator of all.
    OperatorCoversEveryOwner,

    // Minting
    /// `mint` asks nobody for authorization.
    MintNoAuth,
    /// `batch_mint` asks nobody for authorization.
    BatchMintNoAuth,
    /// The next id follows from the supply, so a mint after a burn takes a live id.
    MintReusesIdAfterBurn,
    /// The mint after a batch takes the batch's last id.
    MintReusesLastOfBatch,
    /// `batch_mint` raises the balance by one.
    BatchCountsAsOne,

    // Burning
    /// `burn` asks nobody for authorization.
    BurnNoAuth,
    /// `burn` does not check that `from` owns the token.
    BurnIgnoresFrom,
    /// `burn_from` asks nobody for authorization.
    BurnFromNoAuth,
    /// `burn_from` needs no approval.
    BurnFromNeedsNoApproval,
    /// A burn keeps the approval.
    BurnKeepsApproval,
    /// A burn keeps the owner.
    BurnKeepsOwner,
    /// A burn does not lower the balance.
    BurnKeepsBalance,
    /// A burn leaves the token in the list of all tokens.
    BurnKeepsListing,
    /// A burn leaves the token listed under its owner.
    BurnKeepsOwnerListing,

    // Batches
    /// Moving a batch's first token takes the next one along.
    MovingFirstTakesNeighbour,
    /// Moving a token inside a batch takes the previous one along.
    MovingMiddleTakesNeighbour,
    /// Moving a batch's last token takes the previous one along.
    MovingLastTakesNeighbour,
    /// Burning a batch's first token leaves the next one without an owner.
    BurningFirstTakesNeighbour,
    /// Burning a token inside a batch leaves the previous one without an owner.
    BurningMiddleTakesNeighbour,
    /// Burning a batch's last token leaves the previous one without an owner.
    BurningLastTakesNeighbour,
    /// Finding an owner reads every id up to the batch's end, which exhausts the budget.
    OwnerLookupWalksBatch,
    /// An index past the end of a list gives the last token.
    IndexPastEndAccepted,

    // Events
    /// `transfer` emits nothing.
    TransferNoEvent,
    /// The `transfer` event swaps sender and recipient.
    TransferEventSwapsParties,
    /// The event of `transfer_from` names the spender instead of the owner.
    TransferEventNamesSpender,
    /// `approve` emits nothing.
    ApproveNoEvent,
    /// The `approve` event gives the current ledger as the expiry.
    ApproveEventWrongExpiry,
    /// `approve_for_all` emits nothing.
    ApproveForAllNoEvent,
    /// Minting emits nothing.
    MintNoEvent,
    /// The `mint` event names the next id.
    MintEventWrongId,
    /// A burn emits nothing.
    BurnNoEvent,
}

reference_base::switches!(Fault, "faults:");
