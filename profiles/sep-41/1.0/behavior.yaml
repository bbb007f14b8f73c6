# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: balance-answers
    method: balance
    summary: Any address has a balance.

  - id: allowance-answers
    method: allowance
    summary: Any holder and spender have an allowance.

  - id: decimals-answers
    method: decimals
    summary: decimals can be read.

  - id: name-answers
    method: name
    summary: name can be read.

  - id: symbol-answers
    method: symbol
    summary: symbol can be read.

  - id: transfer-moves-amount
    method: transfer
    summary: transfer debits the holder and credits the recipient by exactly the amount.
    when: amount > 0 && amount <= balance(from) && from != to && balance(to) + amount <= i128.max
    then:
      - delta(balance(from)) == -amount
      - delta(balance(to)) == amount
    expect_events: [transfer]
  - id: transfer-to-self-keeps-balance
    method: transfer
    tier: safety
    summary: transfer back to the holder never changes the balance.
    when: from == to
    may_refuse: true
    then: unchanged(balance(from))
  - id: unfunded-transfer-to-self-is-silent
    method: transfer
    tier: safety
    summary: A transfer to oneself never announces more than the balance.
    when: from == to && amount > balance(from)
    may_refuse: true
    forbid_events: [transfer]
  - id: transfer-to-self-succeeds
    method: transfer
    tier: interop
    summary: A funded transfer back to the holder succeeds like any other.
    when: from == to && amount > 0 && amount <= balance(from)
    expect_events: [transfer]
  - id: transfer-of-zero-moves-nothing
    method: transfer
    summary: transfer of zero moves nothing.
    when: amount == 0
    may_refuse: true
    then:
      - unchanged(balance(from))
      - unchanged(balance(to))
  - id: transfer-of-zero-succeeds
    method: transfer
    tier: interop
    summary: transfer of zero succeeds and emits its event.
    when: amount == 0
    expect_events: [transfer]
  - id: transfer-emits-one-kind
    method: transfer
    tier: interop
    summary: transfer emits no standard event but transfer.
    may_refuse: true
    forbid_events: [approve, burn, mint, clawback]
  - id: transfer-refuses-overdraft
    method: transfer
    tier: safety
    summary: transfer refuses more than the balance.
    when: amount > balance(from) && from != to
    expect_failures: [insufficient-balance]
  - id: transfer-refuses-negative
    method: transfer
    tier: safety
    summary: transfer refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]
  - id: transfer-refuses-overflow
    method: transfer
    tier: safety
    summary: transfer refuses to take a balance past the largest i128.
    when: from != to && balance(to) + amount > i128.max
    expect_failures: [overflow]

  - id: transfer-from-moves-amount
    method: transfer-from
    summary: transfer_from debits the holder and credits the recipient by exactly the amount.
    when:
      - amount > 0 && amount <= balance(from) && amount <= allowance(from, spender) && from != to
      - balance(to) + amount <= i128.max
    may_refuse: spender == from
    then:
      - delta(balance(from)) == -amount
      - delta(balance(to)) == amount
    expect_events: [transfer]
  - id: transfer-from-to-self-keeps-balance
    method: transfer-from
    tier: safety
    summary: transfer_from back to the holder never changes the balance.
    when: from == to
    may_refuse: true
    then: unchanged(balance(from))
  - id: transfer-from-to-self-succeeds
    method: transfer-from
    tier: interop
    summary: A funded transfer_from back to the holder succeeds like any other.
    when: from == to && amount > 0 && amount <= balance(from) && amount <= allowance(from, spender)
    then: delta(allowance(from, spender)) == -amount
    expect_events: [transfer]
  - id: transfer-from-of-zero-moves-nothing
    method: transfer-from
    summary: transfer_from of zero moves nothing.
    when: amount == 0
    may_refuse: true
    then:
      - unchanged(balance(from))
      - unchanged(balance(to))
      - unchanged(allowance(from, spender))
  - id: transfer-from-of-zero-succeeds
    method: transfer-from
    tier: interop
    summary: transfer_from of zero succeeds and emits its event.
    when: amount == 0
    expect_events: [transfer]
  - id: transfer-from-emits-one-kind
    method: transfer-from
    tier: interop
    summary: transfer_from emits no standard event but transfer.
    may_refuse: true
    forbid_events: [approve, burn, mint, clawback]
  - id: transfer-from-refuses-overdraft
    method: transfer-from
    summary: transfer_from refuses more than the balance.
    when: amount > balance(from) && from != to
    expect_failures: [insufficient-balance]
  - id: transfer-from-back-refuses-overdraft
    method: transfer-from
    summary: transfer_from refuses more than the balance, even back to the holder.
    when: amount > balance(from) && from == to
    expect_failures: [insufficient-balance]
  - id: transfer-from-refuses-negative
    method: transfer-from
    tier: safety
    summary: transfer_from refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]
  - id: transfer-from-refuses-overflow
    method: transfer-from
    tier: safety
    summary: transfer_from refuses to take a balance past the largest i128.
    when: from != to && balance(to) + amount > i128.max
    expect_failures: [overflow]

  - id: burn-debits-holder
    method: burn
    summary: burn debits the holder by exactly the amount.
    when: amount > 0 && amount <= balance(from)
    then: delta(balance(from)) == -amount
    expect_events: [burn]
  - id: burn-lowers-supply
    method: burn
    tier: safety
    summary: burn lowers the supply by the amount.
    may_refuse: true
    then: delta(total_supply()) == -amount
  - id: burn-of-zero-moves-nothing
    method: burn
    summary: burn of zero destroys nothing.
    when: amount == 0
    may_refuse: true
    then: unchanged(balance(from))
  - id: burn-of-zero-succeeds
    method: burn
    tier: interop
    summary: burn of zero succeeds and emits its event.
    when: amount == 0
    expect_events: [burn]
  - id: burn-emits-one-kind
    method: burn
    tier: interop
    summary: burn emits no standard event but burn.
    may_refuse: true
    forbid_events: [transfer, approve, mint, clawback]
  - id: burn-refuses-overdraft
    method: burn
    tier: safety
    summary: burn refuses more than the balance.
    when: amount > balance(from)
    expect_failures: [insufficient-balance]
  - id: burn-refuses-negative
    method: burn
    tier: safety
    summary: burn refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]

  - id: burn-from-debits-holder
    method: burn-from
    summary: burn_from debits the holder by exactly the amount.
    when: amount > 0 && amount <= balance(from) && amount <= allowance(from, spender)
    may_refuse: spender == from
    then: delta(balance(from)) == -amount
    expect_events: [burn]
  - id: burn-from-lowers-supply
    method: burn-from
    tier: safety
    summary: burn_from lowers the supply by the amount.
    may_refuse: true
    then: delta(total_supply()) == -amount
  - id: burn-from-of-zero-moves-nothing
    method: burn-from
    summary: burn_from of zero destroys nothing.
    when: amount == 0
    may_refuse: true
    then:
      - unchanged(balance(from))
      - unchanged(allowance(from, spender))
  - id: burn-from-of-zero-succeeds
    method: burn-from
    tier: interop
    summary: burn_from of zero succeeds and emits its event.
    when: amount == 0
    expect_events: [burn]
  - id: burn-from-emits-one-kind
    method: burn-from
    tier: interop
    summary: burn_from emits no standard event but burn.
    may_refuse: true
    forbid_events: [transfer, approve, mint, clawback]
  - id: burn-from-refuses-overdraft
    method: burn-from
    summary: burn_from refuses more than the balance.
    when: amount > balance(from)
    expect_failures: [insufficient-balance]
  - id: burn-from-refuses-negative
    method: burn-from
    tier: safety
    summary: burn_from refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]

  - id: transfer-from-lowers-allowance
    method: transfer-from
    summary: transfer_from lowers the allowance by exactly the amount.
    when:
      - amount > 0 && amount <= allowance(from, spender) && spender != from && from != to
      - allowance(from, spender) < i128.max
    may_refuse: true
    then: delta(allowance(from, spender)) == -amount
  - id: transfer-from-lowers-any-allowance
    method: transfer-from
    tier: interop
    summary: >-
      transfer_from lowers even the largest allowance, and a holder's allowance to themselves.
    when:
      - amount > 0 && amount <= allowance(from, spender)
      - spender == from || allowance(from, spender) == i128.max
    may_refuse: true
    then: delta(allowance(from, spender)) == -amount
  - id: transfer-from-keeps-expiry
    method: transfer-from
    summary: transfer_from leaves the expiry of what remains untouched.
    when:
      - amount < allowance(from, spender)
      - expiry(allowance(from, spender)) <= ledger.sequence + 3110399
    may_refuse: true
    then: unchanged(expiry(allowance(from, spender)))
  - id: transfer-from-refuses-beyond-allowance
    method: transfer-from
    summary: transfer_from refuses more than the allowance.
    when: amount > allowance(from, spender) && spender != from
    expect_failures: [insufficient-allowance]
  - id: transfer-from-by-holder-needs-allowance
    method: transfer-from
    tier: interop
    summary: A holder who calls transfer_from needs an allowance like any spender.
    when: amount > allowance(from, spender) && spender == from
    expect_failures: [insufficient-allowance]
  - id: transfer-from-by-holder-moves-amount
    method: transfer-from
    summary: A holder who may spend without an allowance still moves exactly the amount.
    when: amount > allowance(from, spender) && spender == from && from != to
    may_refuse: true
    then:
      - delta(balance(from)) == -amount
      - delta(balance(to)) == amount
    expect_events: [transfer]
  - id: transfer-from-refuses-after-expiry
    method: transfer-from
    summary: transfer_from refuses once the allowance has expired.
    when: amount > 0 && spender != from && ledger.sequence > expiry(allowance(from, spender))
    expect_failures: [allowance-expired]

  - id: burn-from-lowers-allowance
    method: burn-from
    summary: burn_from lowers the allowance by exactly the amount.
    when:
      - amount > 0 && amount <= allowance(from, spender) && spender != from
      - allowance(from, spender) < i128.max
    may_refuse: true
    then: delta(allowance(from, spender)) == -amount
  - id: burn-from-lowers-any-allowance
    method: burn-from
    tier: interop
    summary: burn_from lowers even the largest allowance, and a holder's allowance to themselves.
    when:
      - amount > 0 && amount <= allowance(from, spender)
      - spender == from || allowance(from, spender) == i128.max
    may_refuse: true
    then: delta(allowance(from, spender)) == -amount
  - id: burn-from-keeps-expiry
    method: burn-from
    summary: burn_from leaves the expiry of what remains untouched.
    when:
      - amount < allowance(from, spender)
      - expiry(allowance(from, spender)) <= ledger.sequence + 3110399
    may_refuse: true
    then: unchanged(expiry(allowance(from, spender)))
  - id: burn-from-refuses-beyond-allowance
    method: burn-from
    summary: burn_from refuses more than the allowance.
    when: amount > allowance(from, spender) && spender != from
    expect_failures: [insufficient-allowance]
  - id: burn-from-by-holder-needs-allowance
    method: burn-from
    tier: interop
    summary: A holder who calls burn_from needs an allowance like any spender.
    when: amount > allowance(from, spender) && spender == from
    expect_failures: [insufficient-allowance]
  - id: burn-from-by-holder-debits-holder
    method: burn-from
    summary: A holder who may burn without an allowance still loses exactly the amount.
    when: amount > allowance(from, spender) && spender == from
    may_refuse: true
    then: delta(balance(from)) == -amount
    expect_events: [burn]
  - id: burn-from-refuses-after-expiry
    method: burn-from
    summary: burn_from refuses once the allowance has expired.
    when: amount > 0 && spender != from && ledger.sequence > expiry(allowance(from, spender))
    expect_failures: [allowance-expired]

  - id: approve-replaces-amount
    method: approve
    summary: An approval replaces the allowance with its amount.
    when: amount > 0 && live_until_ledger >= ledger.sequence
    may_refuse: live_until_ledger > ledger.sequence + 3000000 || from == spender
    then: allowance(from, spender) == amount
    expect_events: [approve]
  - id: allowance-ends-at-expiry
    method: approve
    summary: An allowance lasts through the ledger last approved, and reads zero afterwards.
    when:
      - amount > 0 && live_until_ledger >= ledger.sequence
      - live_until_ledger <= ledger.sequence + 3110399
    may_refuse: true
    then: expiry(allowance(from, spender)) == live_until_ledger
    # 3,110,399 ledgers ahead is the longest that the network lets an entry live.
  - id: approve-of-zero-revokes
    method: approve
    summary: Approving zero revokes, whatever the expiry.
    when: amount == 0 && allowance(from, spender) > 0
    may_refuse: live_until_ledger > ledger.sequence + 3000000
    then: allowance(from, spender) == 0
    expect_events: [approve]
  - id: approve-of-zero-succeeds
    method: approve
    tier: interop
    summary: Approving zero succeeds and emits its event where there is nothing to revoke.
    when: amount == 0 && allowance(from, spender) == 0
    may_refuse: live_until_ledger > ledger.sequence + 3000000
    then: allowance(from, spender) == 0
    expect_events: [approve]
  - id: approve-emits-one-kind
    method: approve
    tier: interop
    summary: approve emits no standard event but approve.
    may_refuse: true
    forbid_events: [transfer, burn, mint, clawback]
  - id: approve-refuses-negative
    method: approve
    tier: safety
    summary: approve refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]
  - id: approve-refuses-past-expiry
    method: approve
    summary: A positive approval that has already expired is refused.
    when: amount > 0 && live_until_ledger < ledger.sequence
    expect_failures: [expiry-in-the-past]

  - id: mint-credits-recipient
    method: mint
    summary: A mint raises the balance and the supply by exactly the amount.
    when: by == $admin && amount > 0 && balance(to) + amount <= i128.max
    may_refuse: true
    then:
      - delta(balance(to)) == amount
      - delta(total_supply()) == amount
    expect_events: [mint]
  - id: mint-of-zero-moves-nothing
    method: mint
    summary: A mint of zero creates nothing.
    when: amount == 0
    may_refuse: true
    then: unchanged(balance(to))
  - id: mint-emits-one-kind
    method: mint
    tier: interop
    summary: mint emits no standard event but mint.
    may_refuse: true
    forbid_events: [transfer, approve, burn, clawback]
  - id: mint-refuses-negative
    method: mint
    tier: safety
    summary: mint refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]
  - id: mint-refuses-overflow
    method: mint
    tier: safety
    summary: A mint refuses to take a balance past the largest i128.
    when: balance(to) + amount > i128.max
    expect_failures: [overflow]
  - id: mint-refuses-strangers
    method: mint
    tier: safety
    summary: A stranger cannot mint.
    when: by != $admin && amount > 0
    expect_failures: [not-the-admin]

  - id: clawback-debits-holder
    method: clawback
    summary: >-
      A clawback lowers the balance and the supply by exactly the amount, and is neither a burn nor
      a transfer.
    when: by == $admin && amount > 0 && amount <= balance(from)
    may_refuse: true
    then:
      - delta(balance(from)) == -amount
      - delta(total_supply()) == -amount
    expect_events: [clawback]
    forbid_events: [burn, transfer]
  - id: clawback-beyond-balance-credits-nothing
    method: clawback
    tier: safety
    summary: A clawback of more than the balance never raises it.
    when: amount > balance(from)
    may_refuse: true
    then: not(delta(balance(from)) > 0)
  - id: clawback-refuses-negative
    method: clawback
    tier: safety
    summary: clawback refuses a negative amount.
    when: amount < 0
    expect_failures: [negative-amount]
  - id: clawback-refuses-strangers
    method: clawback
    tier: safety
    summary: A stranger cannot claw back.
    when: by != $admin && amount > 0
    expect_failures: [not-the-admin]
