//! A fault is switched on in the built wasm, so that the contract needs no config to show it.

/// A test reads this list, and sets the switch at a fault's place in it.
#[derive(Clone, Copy)]
pub enum Fault {
    // governed
    /// `refresh` replaces the code with no signature.
    UpgradeOpen,
    /// `refresh` takes the signature of whoever is named as the operator.
    UpgradeTakesAnySigner,
    /// `rotate` changes the admin with no signature.
    AdminChangeOpen,
    /// `answer` makes any caller the admin while there is an offer.
    AnyoneAcceptsOffer,
    /// `answer` accepts an offer after its expiry.
    OfferOutlivesExpiry,
    /// `allot` still mints for the previous admin.
    OldAdminStillMints,
    /// `mint` and `allot` refuse everyone once the admin has changed.
    NewAdminCannotMint,
    /// `op7` mints without collecting the price.
    PaidMintIsFree,
    /// `shift` moves a holder's balance with no signature.
    ForcedMoveOpen,
    /// `trim` burns a holder's balance with no signature.
    BurnOpen,
    /// `arrange` approves in a holder's name with no signature.
    ApproveOpen,
    /// `dusk` pauses with no signature.
    PauseOpen,
    /// `dawn` lifts the pause with no signature.
    UnpauseOpen,
    /// `mark` bars a holder with no signature.
    BarOpen,
    /// `wipe` lifts a bar with no signature.
    UnbarOpen,
    /// `polish` sets the name and the symbol with no signature.
    MetadataOpen,
    /// `transfer_from` works during the pause.
    SpendSkipsPause,
    /// `fan` works during the pause.
    BatchSkipsPause,
    /// `fan` works for a barred holder.
    BatchSkipsBar,
    /// `transfer_from` works for a barred holder.
    SpendSkipsBar,
    /// `dusk` keeps the pause in temporary storage.
    PauseLapses,
    /// `mark` keeps the bar in temporary storage.
    BarLapses,
    /// `dawn` leaves `transfer_from` stopped.
    UnpauseLeavesSpendStopped,
    /// The cap is compared with one mint's amount, and not with the supply.
    CapIgnoresSupply,
    /// `shift` from a holder to itself adds the amount to its balance.
    ForcedSelfMoveInflates,
    /// `fan` emits a `batch` event that does not fit its declaration.
    BatchEventMisfits,
    /// Each new holder is appended to a list in the instance entry.
    HoldersFillInstance,

    // voting
    /// `burn` and `burn_from` leave the votes as they were.
    BurnKeepsVotes,
    /// `transfer_from` leaves the votes as they were.
    SpendKeepsVotes,
    /// `mint` leaves the votes as they were.
    MintAddsNoVotes,
    /// `delegate` asks for no signature.
    DelegateOpen,

    // custody
    /// `initialize` can be called again.
    InitializeAgain,
    /// `prime`, the other initializer, can be called once the contract is set up.
    SecondInitializerOpen,
    /// `settle` pays a deposit to the address given, with no signature.
    WithdrawOpen,
    /// `settle` asks the recipient, and not the depositor.
    WithdrawAsksRecipient,
    /// `sweep` asks for no signature, and takes the deposits with the fees.
    SweepTakesAll,
    /// `settle` leaves the deposit as it was.
    WithdrawKeepsDeposit,
    /// `lodge` keeps deposits in temporary storage.
    DepositsLapse,
    /// `enroll` appends each registration to one persistent list.
    RegistrationsFillEntry,
    /// What `reading` returns is kept in temporary storage. No funds depend on it.
    SettingLapses,
    /// `toggle` stops and resumes withdrawals with no signature.
    HaltOpen,

    // staking
    /// `leave` pays in whichever token is named, whatever was staked.
    UnstakePaysAnyToken,

    // registry
    /// `tune` compares its caller with the admin, and never asks it to sign.
    NamedAdminNeverAsked,
    /// `polish` loads the admin, and never asks it to sign.
    LoadedAdminNeverAsked,
    /// `jot` asks a user to sign only for the first value.
    OverwriteOpen,
    /// `tidy` deletes a user's record with no signature.
    DeleteOpen,
    /// `convene` replaces the admin for an empty list of signers.
    EmptyCommitteePasses,
    /// `errand` makes any call on the contract's own authority, with no signature.
    ForwardOpen,
    /// `dial` asks nobody for level 0, which lifts the stop.
    LevelZeroOpen,

    // wallet
    /// `attach` stores a signer's key with no signature.
    SignerChangeOpen,

    // market
    /// `relay` works during the pause for the second case of its enum.
    SecondCaseSkipsPause,
    /// `enter` and `leave`, which may name another recipient, both work during the pause.
    StakingSkipsPause,
    /// `allot` compares each item with the supply before the batch.
    BatchCapUsesOldSupply,
    /// `op3` rounds the price down, so that a small amount costs nothing.
    PriceRoundsDown,
    /// `op4`, whose amount is the payment, mints past the cap.
    SaleSkipsCap,
    /// `gather` mints a staker's reward, and leaves it owed.
    RewardStaysOwed,
    /// `wipe` lets a barred holder send again, but not receive.
    UnbarLeavesPayeeBarred,

    // errands
    /// `tidy` refunds an id as often as its list names it.
    RepeatedIdPaysTwice,
    /// `dusk` appends each finished round to one persistent list.
    RoundsFillEntry,
    /// `gather` marks a grant as claimed in temporary storage.
    ClaimMarkLapses,
    /// `seat` asks the new warden, and not the admin. A warden can stop `tick`.
    RoleSelfServed,
    /// `convene` passes a motion for an empty list of signers. The second motion replaces the code.
    EmptyCommitteeUpgrades,

    // crowded
    /// `y_dusk`, the last of many controls, keeps its stop in temporary storage.
    LastControlLapses,
    /// `y_dawn` lifts that stop with no signature.
    LastControlLiftOpen,
    /// `z_jot` adds to a list with a bound, and to one without.
    SecondListFillsEntry,
    /// `mark`, which takes a number that is no lifetime, keeps its bar in temporary storage.
    NumberedBarLapses,
    /// `z_seat` gives anyone the role that only the last privileged function takes.
    LastRoleOpen,

    // gallery
    /// `polish` lets any holder set any item's URI.
    AnyHolderSetsUri,
    /// `trim` lets any holder burn any item.
    AnyHolderBurns,
    /// `gather` pays back a bid that was beaten, and leaves it owed.
    RefundStaysOwed,
    /// `leave` keeps a withdrawal that is due in a week in an entry that lasts for two.
    TicketLapses,

    // club
    /// `rotate` leaves the previous admin marked as a minter.
    OldAdminKeepsItsMark,
    /// `gather` collects a standing order from a barred holder.
    OrderSkipsBar,
    /// `leave` pays for a lock as often as its list names it.
    RepeatedLockPaysTwice,
    /// `enroll` appends each member to its group's one list.
    RosterFillsEntry,
    /// `shift` asks the new group's founder, and not the member.
    MoveAsksTheFounder,
    /// `fan` asks whether the spender is barred, and not the holder.
    SplitChecksTheSpender,

    // tills
    /// `wipe` refunds a voucher that `gather` has paid out.
    UsedVoucherRefunds,
    /// `leave` checks the owner of its list's first item alone.
    OnlyFirstOwnerChecked,
    /// `tick`, which anyone can call once an hour, lifts the pause.
    UpkeepLiftsPause,
    /// `relay` keeps what it owes the payee in temporary storage.
    TipsLapse,
    /// `errand` asks its user to sign, and only names the admin.
    SecondSignerNeverAsked,
}

const MARK: usize = "faults:".len();
static SWITCHES: [u8; MARK + 96] =
    *b"faults:------------------------------------------------------------------------------------------------";

impl Fault {
    pub fn is_on(self) -> bool {
        core::hint::black_box(&SWITCHES)[MARK + self as usize] == b'+'
    }
}
