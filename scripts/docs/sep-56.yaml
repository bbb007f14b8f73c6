# SEP-56 as numbered requirements. A vector claims one with a tag, such as v4.
- [spec, 'The seventeen functions exist, and the shares are a SEP-41 token.']
- [spec, '`query_asset` gives the asset, and `total_assets` how much of it the vault has.']
- [
    spec,
    'An entry takes its assets from the payer, and adds its shares to the receiver and the supply.',
  ]
- [
    spec,
    'An exit takes its shares from the owner and the supply, and pays its assets to the receiver.',
  ]
- [
    spec,
    'What a caller would get is rounded down: both conversions, `preview_deposit` and `preview_redeem`.',
  ]
- [spec, 'What a caller would pay is rounded up: `preview_mint` and `preview_withdraw`.']
- [spec, 'No call gives less, or costs more, than its preview said.']
- [spec, 'An amount above its `max_` is refused.']
- [
    spec,
    'An owner can redeem no more than their shares, and withdraw no more than those are worth.',
  ]
- [spec, 'An entry emits `deposit` and an exit `withdraw`, with its parties and both amounts.']
- [
    spec,
    'A result that does not fit is refused. That holders can still leave a full vault is at the tier safety.',
  ]
- [
    safety,
    'Assets and shares move only by the signature of whoever has them, or on their allowance.',
  ]
- [safety, "An operator's exit spends a live allowance of shares, by the shares that it burns."]
- [safety, "A payer's allowance to the vault is no allowance to an operator."]
- [safety, 'A signature is good for one amount and one receiver.']
- [safety, 'A negative amount is refused, and so is an exit with shares that the owner lacks.']
- [safety, 'Neither shares nor assets can be had for nothing.']
- [safety, 'To enter and leave, or to leave and enter, gains nothing.']
- [
    safety,
    "Nobody's call makes another's shares worth less, and all shares are worth no more than the assets.",
  ]
- [safety, 'A deposit too small for one share is refused.']
- [
    safety,
    'A donation gains a first holder nothing from the next deposit. What that depositor loses, and a gain over many deposits, only warn.',
  ]
- [safety, 'A stranger can neither initialize the vault again nor change its asset.']
- [interop, 'A call gives exactly what its preview said.']
- [interop, 'An exit of exactly its `max_` is accepted.']
- [
    interop,
    "A view needs no signature, a `max_` always answers, and neither depends on the caller's assets.",
  ]
- [
    interop,
    "Only the operator signs, and an operator's entry spends the payer's allowance of the asset.",
  ]
- [interop, 'Zero is accepted everywhere, and gives zero.']
- [interop, 'A redemption too small for one of the asset is refused.']
- [interop, 'The shares have no fewer decimals than the asset.']
