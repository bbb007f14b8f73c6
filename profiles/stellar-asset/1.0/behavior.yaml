# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: transfer-moves-amount
    method: transfer
    summary: transfer debits the holder and credits the recipient by exactly the amount.
    when: amount > 0 && amount <= balance(from) && from != to && balance(to) + amount <= i128.max
    may_refuse: balance(to) + amount > i64.max
    then:
      - delta(balance(from)) == -amount
      - delta(balance(to)) == amount
    expect_events: [transfer]
    # A recipient's trustline holds at most an i64.

  - id: transfer-from-moves-amount
    method: transfer-from
    summary: transfer_from debits the holder and credits the recipient by exactly the amount.
    when:
      - amount > 0 && amount <= balance(from) && amount <= allowance(from, spender) && from != to
      - balance(to) + amount <= i128.max
    may_refuse: balance(to) + amount > i64.max || spender == from
    then:
      - delta(balance(from)) == -amount
      - delta(balance(to)) == amount
    expect_events: [transfer]
    # A recipient's trustline holds at most an i64.

  - id: allowance-ends-at-expiry
    method: approve
    summary: An allowance reads zero after the ledger last approved.
    when:
      - amount > 0 && live_until_ledger >= ledger.sequence
      - live_until_ledger <= ledger.sequence + 3110399
    may_refuse: true
    then: expiry(allowance(from, spender)) <= live_until_ledger

  - id: allowance-lasts-until-expiry
    method: approve
    tier: interop
    summary: An allowance lasts until the ledger last approved.
    when:
      - amount > 0 && live_until_ledger >= ledger.sequence
      - live_until_ledger <= ledger.sequence + 3110399
    may_refuse: true
    then: expiry(allowance(from, spender)) >= live_until_ledger

  - id: transfer-from-keeps-expiry
    method: transfer-from
    summary: transfer_from never postpones the expiry of what remains.
    when:
      - amount < allowance(from, spender)
      - expiry(allowance(from, spender)) <= ledger.sequence + 3110399
    may_refuse: true
    then: not(delta(expiry(allowance(from, spender))) > 0)

  - id: burn-from-keeps-expiry
    method: burn-from
    summary: burn_from never postpones the expiry of what remains.
    when:
      - amount < allowance(from, spender)
      - expiry(allowance(from, spender)) <= ledger.sequence + 3110399
    may_refuse: true
    then: not(delta(expiry(allowance(from, spender))) > 0)
