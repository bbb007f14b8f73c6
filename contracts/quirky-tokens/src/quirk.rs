//! A quirk is switched on in the built wasm, so that the token needs no config to show it.

/// test/runner/quirky-tokens.ts reads this list, and sets the switch at a quirk's place in it.
#[derive(Clone, Copy)]
pub enum Quirk {
    // A correct token may have these.
    /// The supply is at most a billion tokens.
    Capped,
    /// Nothing is transferred before September 2026.
    OpensLater,
    /// The token's own address cannot be credited.
    RefusesToBePaid,
    /// An approval lasts an hour at most.
    ShortApprovals,
    /// The registry asks for the holder's signature on a transfer, in the token's place.
    RegistryAsksHolder,
    /// `mint` refuses less than one token.
    MintHasMinimum,
    /// `mint` counts in whole tokens.
    MintsWholeTokens,
    /// `mint` asks the registry about the recipient.
    MintAsksRegistry,

    // These are defects.
    /// A holder who is named as the spender need not sign.
    HolderSpendsUnsigned,
    /// The admin's balance is transferred without a signature.
    AdminSendsUnsigned,
    /// A hundred million tokens or more are transferred without a signature.
    LargeSendsUnsigned,
    /// What is sent to the token is credited to nobody.
    SentToTokenVanishes,
    /// `transfer_from` back to the holder ignores the balance.
    SpendBackIgnoresBalance,
    /// Any allowance at all spends any amount.
    Overspends,
    /// A transfer credits the low 48 bits of its amount.
    LosesHighBits,
    /// `total_supply` traps after the first burn.
    SupplyTrapsAfterBurn,
    /// A transfer debits nobody once `decimals` has been called.
    GetterArmsTransfer,
    /// `mint` asks for no signature.
    MintOpen,
    /// `mint` credits twice the amount that it announces.
    MintCreditsDouble,
    /// `mint` replaces the balance that the recipient had.
    MintOverwrites,
    /// The admin's signature on `mint` does not cover the amount.
    MintSignatureOmitsAmount,
    /// `mint_to` takes the signature of any caller.
    SecondMintOpen,
    /// `mint_as` asks for no signature when it is given a minter.
    NamedMinterUnsigned,
    /// `mint_batch` credits a repeated recipient once.
    BatchLosesRepeat,
    /// `mint_u128` takes an amount past the largest i128 for a negative one.
    MintCastsAmount,
    /// `initialize` lets anyone replace the admin.
    InitializeOpen,
    /// `init_fees` lets anyone replace the admin.
    InitFeesOpen,
    /// A holder's second transfer or burn in one ledger is refused.
    OneDebitPerLedger,
    /// Nothing is transferred from September 2026 on.
    ClosesLater,
}

const MARK: usize = "quirks:".len();
static SWITCHES: [u8; MARK + 32] = *b"quirks:--------------------------------";

impl Quirk {
    pub fn is_on(self) -> bool {
        core::hint::black_box(&SWITCHES)[MARK + self as usize] == b'+'
    }
}
