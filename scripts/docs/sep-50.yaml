# SEP-50 as numbered requirements. A vector claims one with a tag, such as n4.
- [spec, 'The eleven functions exist, and agree on the type of an id.']
- [spec, 'A balance is how many tokens that address has, which is none at first.']
- [
    spec,
    'An id that does not exist has neither an owner nor a URI. One that does has both, within the budget.',
  ]
- [
    spec,
    'A token has no approved address at first. That `get_approved` refuses an unknown id only warns.',
  ]
- [spec, 'After either transfer the recipient owns the token, and both balances have moved by one.']
- [spec, 'A spender signs, and is approved for the token or is an operator of its owner.']
- [spec, 'No approval outlives a transfer of its token.']
- [spec, 'An approval replaces the one before, and an owner revokes it by approving themselves.']
- [spec, 'Nobody approves but the owner and their operators.']
- [spec, 'An operator has a say over every token of that owner, whenever it came.']
- [spec, 'An expiry of zero dismisses an operator.']
- [spec, 'An expired approval of either kind is neither shown nor honoured.']
- [
    spec,
    'Each transfer, approval and mint emits its event. A batch with an event of its own only warns.',
  ]
- [safety, 'Whoever gives away a token or a right signs for it, with all of its arguments.']
- [safety, 'A transfer is refused unless it names the true owner, whoever sends it.']
- [safety, "An approval reaches no other id, and an operator no other owner's tokens."]
- [safety, 'A token that is sent to its owner changes no balance.']
- [safety, 'An id that does not exist can be neither sent nor approved.']
- [safety, 'A mint leaves every live token with its owner.']
- [safety, 'A call leaves other tokens alone, and nothing is lost while the collection is idle.']
- [safety, 'A stranger cannot initialize again, and can mint only where minting is public.']
- [
    safety,
    'Whoever could send a token can burn it, and nobody else. Its id and approval go with it.',
  ]
- [interop, 'An approval works in its last ledger, and cannot be given for one that has passed.']
- [interop, "An expiry of zero revokes a token's approval, even where there is none."]
- [interop, 'An owner needs no approval to call `transfer_from`.']
- [
    interop,
    'A transfer to oneself is accepted and ends the approval. No transfer dismisses an operator.',
  ]
- [interop, 'Neither a reader nor a recipient signs, and the name and symbol do not change.']
- [
    safety,
    "Each token is once in the list of all, and once in its owner's. That a list refuses an index past its end only warns.",
  ]
