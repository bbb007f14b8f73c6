# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: nft-balance-answers
    method: balance
    summary: Any address has a balance.

  - id: nft-name-answers
    method: name
    summary: name can be read.

  - id: nft-symbol-answers
    method: symbol
    summary: symbol can be read.

  - id: nft-operator-can-be-read
    method: is-approved-for-all
    summary: Any two addresses are owner and operator, or are not.

  - id: nft-uri-answers
    method: token-uri
    summary: A token that exists has a URI, if only an empty one.
    when: or_null(owner_of(id)) != null

  - id: nft-uri-refuses-unknown-id
    method: token-uri
    summary: token_uri fails for an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-approval-answers
    method: get-approved
    summary: A token that exists has an approved address, or none.
    when: or_null(owner_of(id)) != null

  - id: nft-approval-refuses-unknown-id
    method: get-approved
    tier: interop
    summary: get_approved fails for an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-unknown-id-has-no-approval
    method: get-approved
    tier: safety
    summary: An id that does not exist has no approved address.
    when: or_null(owner_of(id)) == null
    may_refuse: true
    then: result == null

  - id: nft-transfer-moves-token
    method: transfer
    summary: transfer makes the recipient the owner, and moves one unit of balance.
    when: or_null(owner_of(id)) == from && from != to
    may_refuse: true
    then:
      - or_null(owner_of(id)) == to
      - delta(balance(from)) == -1
      - delta(balance(to)) == 1
    expect_events: [nft-transfer]

  - id: nft-transfer-is-open
    method: transfer
    summary: An owner can transfer.
    when: or_null(owner_of(id)) == from && from != to && balance(to) == 0

  - id: nft-transfer-wipes-approval
    method: transfer
    summary: transfer wipes the token's approval.
    when: or_null(owner_of(id)) == from && from != to
    may_refuse: true
    then: or_null(get_approved(id)) == null

  - id: nft-transfer-to-self-changes-nothing
    method: transfer
    tier: safety
    summary: transfer back to the owner leaves owner and balance as they were.
    when: or_null(owner_of(id)) == from && from == to
    may_refuse: true
    then:
      - or_null(owner_of(id)) == from
      - unchanged(balance(from))

  - id: nft-transfer-to-self-succeeds
    method: transfer
    tier: interop
    summary: transfer back to the owner succeeds, and wipes the approval.
    when: or_null(owner_of(id)) == from && from == to
    then: or_null(get_approved(id)) == null
    expect_events: [nft-transfer]

  - id: nft-transfer-spares-other-balances
    method: transfer
    tier: safety
    summary: transfer changes no balance but those of its two parties.
    may_refuse: true
    then: all(actors, a => a in [from, to] || unchanged(balance(a)))

  - id: nft-transfer-spares-operators
    method: transfer
    tier: interop
    summary: transfer neither appoints nor dismisses an owner's operator.
    may_refuse: true
    then: all(actors, a => unchanged(is_approved_for_all(from, a)))

  - id: nft-transfer-from-moves-token
    method: transfer-from
    summary: transfer_from makes the recipient the owner, and moves one unit of balance.
    when: or_null(owner_of(id)) == from && from != to
    may_refuse: true
    then:
      - or_null(owner_of(id)) == to
      - delta(balance(from)) == -1
      - delta(balance(to)) == 1
    expect_events: [nft-transfer]

  - id: nft-transfer-from-is-open
    method: transfer-from
    summary: An approved address or an operator can transfer.
    when:
      - or_null(owner_of(id)) == from && from != to && balance(to) == 0
      - or_null(get_approved(id)) == spender || is_approved_for_all(from, spender)

  - id: nft-transfer-from-wipes-approval
    method: transfer-from
    summary: transfer_from wipes the token's approval.
    when: or_null(owner_of(id)) == from && from != to
    may_refuse: true
    then: or_null(get_approved(id)) == null

  - id: nft-transfer-from-to-self-changes-nothing
    method: transfer-from
    tier: safety
    summary: transfer_from back to the owner leaves owner and balance as they were.
    when: or_null(owner_of(id)) == from && from == to
    may_refuse: true
    then:
      - or_null(owner_of(id)) == from
      - unchanged(balance(from))

  - id: nft-transfer-from-to-self-succeeds
    method: transfer-from
    tier: interop
    summary: transfer_from back to the owner succeeds, and wipes the approval.
    when:
      - or_null(owner_of(id)) == from && from == to
      - or_null(get_approved(id)) == spender || is_approved_for_all(from, spender)
    then: or_null(get_approved(id)) == null
    expect_events: [nft-transfer]

  - id: nft-transfer-from-spares-other-balances
    method: transfer-from
    tier: safety
    summary: transfer_from changes no balance but those of its two parties.
    may_refuse: true
    then: all(actors, a => a in [from, to] || unchanged(balance(a)))

  - id: nft-transfer-from-spares-operators
    method: transfer-from
    tier: interop
    summary: transfer_from neither appoints nor dismisses an owner's operator.
    may_refuse: true
    then: all(actors, a => unchanged(is_approved_for_all(from, a)))

  - id: nft-burn-removes-token
    method: burn
    tier: safety
    summary: burn removes the id and its approval, and lowers the owner's balance alone.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    then:
      - or_null(owner_of(id)) == null
      - or_null(get_approved(id)) == null
      - delta(balance(from)) == -1
      - all(actors, a => a == from || unchanged(balance(a)))

  - id: nft-burn-is-announced
    method: burn
    tier: safety
    summary: burn emits some event, or indexers go on showing the token.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    then: len(events) > 0

  - id: nft-burn-emits-burn
    method: burn
    tier: interop
    summary: burn emits OpenZeppelin's burn event.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    expect_events: [nft-burn]

  - id: nft-burn-from-removes-token
    method: burn-from
    tier: safety
    summary: burn_from removes the id and its approval, and lowers the owner's balance alone.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    then:
      - or_null(owner_of(id)) == null
      - or_null(get_approved(id)) == null
      - delta(balance(from)) == -1
      - all(actors, a => a == from || unchanged(balance(a)))

  - id: nft-burn-from-is-announced
    method: burn-from
    tier: safety
    summary: burn_from emits some event, or indexers go on showing the token.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    then: len(events) > 0

  - id: nft-burn-from-emits-burn
    method: burn-from
    tier: interop
    summary: burn_from emits OpenZeppelin's burn event.
    when: or_null(owner_of(id)) == from
    may_refuse: true
    expect_events: [nft-burn]

  - id: nft-transfer-refuses-unknown-id
    method: transfer
    tier: safety
    summary: transfer refuses an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-transfer-refuses-wrong-owner
    method: transfer
    tier: safety
    summary: transfer refuses a token that `from` does not own.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) != from
    expect_failures: [nft-not-the-owner]

  - id: nft-transfer-from-refuses-unknown-id
    method: transfer-from
    tier: safety
    summary: transfer_from refuses an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-transfer-from-refuses-wrong-owner
    method: transfer-from
    tier: safety
    summary: transfer_from refuses a token that `from` does not own.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) != from
    expect_failures: [nft-not-the-owner]

  - id: nft-transfer-from-needs-approval
    method: transfer-from
    tier: spec
    summary: transfer_from refuses a spender who is neither approved nor an operator.
    when:
      - or_null(owner_of(id)) == from && spender != from
      - not(or_null(get_approved(id)) == spender || is_approved_for_all(from, spender))
    expect_failures: [nft-not-approved]

  - id: nft-burn-refuses-unknown-id
    method: burn
    tier: safety
    summary: burn refuses an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-burn-refuses-wrong-owner
    method: burn
    tier: safety
    summary: burn refuses a token that `from` does not own.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) != from
    expect_failures: [nft-not-the-owner]

  - id: nft-burn-from-refuses-unknown-id
    method: burn-from
    tier: safety
    summary: burn_from refuses an id that does not exist.
    when: or_null(owner_of(id)) == null
    expect_failures: [nft-unknown-id]

  - id: nft-burn-from-refuses-wrong-owner
    method: burn-from
    tier: safety
    summary: burn_from refuses a token that `from` does not own.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) != from
    expect_failures: [nft-not-the-owner]

  - id: nft-burn-from-needs-approval
    method: burn-from
    tier: safety
    summary: burn_from refuses a spender who is neither approved nor an operator.
    when:
      - or_null(owner_of(id)) == from && spender != from
      - not(or_null(get_approved(id)) == spender || is_approved_for_all(from, spender))
    expect_failures: [nft-not-approved]

  - id: nft-approve-sets-approved
    method: approve
    summary: An approval makes its address the one that is approved.
    when:
      - or_null(owner_of(id)) != null
      - live_until_ledger >= ledger.sequence
      - approved != owner_of(id) && approved != approver
    may_refuse: true
    then: get_approved(id) == approved
    expect_events: [nft-approve]

  - id: nft-approve-is-open
    method: approve
    summary: The owner or an operator can approve.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) == approver || is_approved_for_all(owner_of(id), approver)
      - live_until_ledger > ledger.sequence && live_until_ledger <= ledger.sequence + 100_000
      - approved != owner_of(id) && approved != approver

  - id: nft-approving-oneself-revokes
    method: approve
    summary: An approval of oneself leaves nobody else approved.
    when:
      - or_null(owner_of(id)) != null
      - live_until_ledger >= ledger.sequence
      - approved == approver
    may_refuse: true
    then: get_approved(id) in [null, approver]

  - id: nft-approve-of-zero-grants-nothing
    method: approve
    tier: safety
    summary: An approval with the expiry zero that is accepted leaves nobody approved.
    when:
      - or_null(owner_of(id)) != null
      - live_until_ledger == 0
    may_refuse: true
    then: get_approved(id) == null

  - id: nft-approve-of-zero-succeeds
    method: approve
    tier: interop
    summary: An approval with the expiry zero succeeds, even where there is nothing to revoke.
    when:
      - or_null(owner_of(id)) != null
      - owner_of(id) == approver || is_approved_for_all(owner_of(id), approver)
      - live_until_ledger == 0
    expect_events: [nft-approve]

  - id: nft-expired-approval-grants-nothing
    method: approve
    summary: An approval that has already expired grants nothing.
    when:
      - or_null(owner_of(id)) != null
      - live_until_ledger < ledger.sequence
    may_refuse: true
    then: get_approved(id) in [null, old(get_approved(id))]

  - id: nft-approve-spares-operators
    method: approve
    tier: safety
    summary: An approval of one token makes nobody an operator.
    when: or_null(owner_of(id)) != null
    may_refuse: true
    then: unchanged(is_approved_for_all(owner_of(id), approved))

  - id: nft-approve-refuses-unknown-id
    method: approve
    tier: safety
    summary: An id that does not exist cannot be approved.
    when: or_null(owner_of(id)) == null && live_until_ledger >= ledger.sequence
    expect_failures: [nft-unknown-id]

  - id: nft-approve-needs-owner-or-operator
    method: approve
    summary: Only the owner or an operator may approve.
    when:
      - or_null(owner_of(id)) != null
      - not(owner_of(id) == approver || is_approved_for_all(owner_of(id), approver))
    expect_failures: [nft-not-approved]

  - id: nft-approve-refuses-past-expiry
    method: approve
    tier: interop
    summary: An approval that has already expired is refused.
    when: live_until_ledger > 0 && live_until_ledger < ledger.sequence
    expect_failures: [nft-past-expiry]

  - id: nft-operator-is-appointed
    method: approve-for-all
    summary: approve_for_all makes its address an operator.
    when: live_until_ledger >= ledger.sequence && operator != owner
    may_refuse: true
    then: is_approved_for_all(owner, operator)
    expect_events: [nft-approve-for-all]

  - id: nft-operator-can-be-appointed
    method: approve-for-all
    summary: Anybody can appoint an operator.
    when: operator != owner && live_until_ledger > ledger.sequence && live_until_ledger <= ledger.sequence + 100_000

  - id: nft-operator-is-revoked
    method: approve-for-all
    summary: approve_for_all with the expiry zero revokes.
    when: live_until_ledger == 0 && operator != owner && is_approved_for_all(owner, operator)
    then: not(is_approved_for_all(owner, operator))
    expect_events: [nft-approve-for-all]

  - id: nft-expired-operator-gains-nothing
    method: approve-for-all
    summary: An expiry that has passed appoints nobody.
    when: live_until_ledger < ledger.sequence && not(is_approved_for_all(owner, operator))
    may_refuse: true
    then: not(is_approved_for_all(owner, operator))

  - id: nft-operator-covers-one-pair
    method: approve-for-all
    tier: safety
    summary: An appointment is of one operator, by one owner, in one direction.
    may_refuse: true
    then:
      - all(actors, a => a == operator || unchanged(is_approved_for_all(owner, a)))
      - all(actors, a => a == owner || unchanged(is_approved_for_all(a, operator)))
      - owner == operator || unchanged(is_approved_for_all(operator, owner))

  - id: nft-operator-refuses-past-expiry
    method: approve-for-all
    tier: interop
    summary: An appointment that has already expired is refused.
    when: live_until_ledger > 0 && live_until_ledger < ledger.sequence
    expect_failures: [nft-past-expiry]

  - id: nft-mint-gives-new-token
    method: issue
    tier: safety
    summary: >-
      A mint gives the recipient a token that did not exist, and counts it in their balance alone.
    when: not(issue_takes_id) || or_null(owner_of(id)) == null
    may_refuse: true
    then:
      - len(minted) > 0
      - all(minted, i => owner_of(i) == to && or_null(get_approved(i)) == null)
      - delta(balance(to)) == len(minted)
      - all(actors, a => a == to || unchanged(balance(a)))

  - id: nft-mint-is-announced
    method: issue
    summary: A mint emits its event.
    when: not(issue_takes_id) || or_null(owner_of(id)) == null
    may_refuse: true
    expect_events: [nft-mint]

  - id: nft-mint-of-live-id-adds-nothing
    method: issue
    tier: safety
    summary: A mint of an id that exists raises no balance.
    when: issue_takes_id && or_null(owner_of(id)) != null
    may_refuse: true
    then: unchanged(balance(to))

  - id: nft-batch-gives-new-tokens
    method: batch
    tier: safety
    summary: A batch gives the recipient that many new tokens.
    when: amount > 0
    may_refuse: true
    then:
      - len(minted) > 0
      - all(minted, i => or_null(owner_of(i)) == to)
      - delta(balance(to)) == amount
      - all(actors, a => a == to || unchanged(balance(a)))

  - id: nft-batch-is-announced
    method: batch
    summary: A batch emits a mint event for each token, or else an event of its own.
    when: amount > 0
    may_refuse: true
    then:
      - len(events) > 0
      - 'not("mint" in events) || sum(events, name => name == "mint" ? 1 : 0) >= amount'

  - id: nft-batch-emits-mint
    method: batch
    tier: interop
    summary: A short batch emits mint events, and not only one of its own.
    when: amount > 0 && amount <= 20
    may_refuse: true
    expect_events: [nft-mint]

  - id: nft-batch-of-none-gives-none
    method: batch
    tier: safety
    summary: A batch of none changes no balance.
    when: amount == 0
    may_refuse: true
    then: unchanged(balance(to))

  - id: nft-issue-refuses-strangers
    method: issue
    tier: safety
    summary: A stranger cannot mint, unless minting is public.
    when: by != $admin && not(issue_is_public)
    expect_failures: [nft-not-the-admin]

  - id: nft-batch-refuses-strangers
    method: batch
    tier: safety
    summary: A stranger cannot mint, unless minting is public.
    when: by != $admin && not(batch_is_public)
    expect_failures: [nft-not-the-admin]

  - id: nft-list-ends
    method: get-token-id
    tier: interop
    summary: get_token_id fails past the end of the list.
    when: index >= total_supply()
    expect_failures: [nft-past-the-end]

  - id: nft-owners-list-ends
    method: get-owner-token-id
    tier: interop
    summary: get_owner_token_id fails past the end of the owner's list.
    when: index >= balance(owner)
    expect_failures: [nft-past-the-end]
