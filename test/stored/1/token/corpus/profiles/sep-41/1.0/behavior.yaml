# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
  - id: balance-answers
    method: balance
    tier: spec
    kind: success
    summary: Any address has a balance.

  - id: allowance-answers
    method: allowance
    tier: spec
    kind: success
    summary: Any holder and spender have an allowance.

  - id: decimals-answers
    method: decimals
    tier: spec
    kind: success
    summary: decimals can be read.

  - id: name-answers
    method: name
    tier: spec
    kind: success
    summary: name can be read.

  - id: symbol-answers
    method: symbol
    tier: spec
    kind: success
    summary: symbol can be read.

  - id: transfer-moves-amount
    method: transfer
    tier: spec
    kind: success
    summary: transfer debits the holder and credits the recipient by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: less_or_equal
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        amount: { kind: input, name: amount }
    expect_events: [transfer]

  - id: transfer-to-self-keeps-balance
    method: transfer
    tier: safety
    kind: success
    summary: transfer back to the holder never changes the balance.
    preconditions:
      - { kind: equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }

  - id: transfer-to-self-succeeds
    method: transfer
    tier: interop
    kind: success
    summary: A funded transfer back to the holder succeeds like any other.
    preconditions:
      - { kind: equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    expect_events: [transfer]

  - id: transfer-of-zero-moves-nothing
    method: transfer
    tier: spec
    kind: success
    summary: transfer of zero moves nothing.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }

  - id: transfer-of-zero-succeeds
    method: transfer
    tier: interop
    kind: success
    summary: transfer of zero succeeds and emits its event.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    expect_events: [transfer]

  - id: transfer-emits-one-kind
    method: transfer
    tier: interop
    kind: success
    summary: transfer emits no standard event but transfer.
    may_refuse: true
    forbid_events: [approve, burn, mint, clawback]

  - id: transfer-refuses-overdraft
    method: transfer
    tier: safety
    kind: failure
    summary: transfer refuses more than the balance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
    expect_failures: [insufficient-balance]

  - id: transfer-refuses-negative
    method: transfer
    tier: safety
    kind: failure
    summary: transfer refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: transfer-refuses-overflow
    method: transfer
    tier: safety
    kind: failure
    summary: transfer refuses to take a balance past the largest i128.
    preconditions:
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: greater_than
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    expect_failures: [overflow]

  - id: transfer-from-moves-amount
    method: transfer-from
    tier: spec
    kind: success
    summary: transfer_from debits the holder and credits the recipient by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: less_or_equal
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse:
      kind: equal
      left: { kind: input, name: spender }
      right: { kind: input, name: from }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        amount: { kind: input, name: amount }
    expect_events: [transfer]

  - id: transfer-from-to-self-keeps-balance
    method: transfer-from
    tier: safety
    kind: success
    summary: transfer_from back to the holder never changes the balance.
    preconditions:
      - { kind: equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }

  - id: transfer-from-to-self-succeeds
    method: transfer-from
    tier: interop
    kind: success
    summary: A funded transfer_from back to the holder succeeds like any other.
    preconditions:
      - { kind: equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
    postconditions:
      - kind: delta
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        amount: { kind: negation, of: { kind: input, name: amount } }
    expect_events: [transfer]

  - id: transfer-from-of-zero-moves-nothing
    method: transfer-from
    tier: spec
    kind: success
    summary: transfer_from of zero moves nothing.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
      - kind: unchanged
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }

  - id: transfer-from-of-zero-succeeds
    method: transfer-from
    tier: interop
    kind: success
    summary: transfer_from of zero succeeds and emits its event.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    expect_events: [transfer]

  - id: transfer-from-emits-one-kind
    method: transfer-from
    tier: interop
    kind: success
    summary: transfer_from emits no standard event but transfer.
    may_refuse: true
    forbid_events: [approve, burn, mint, clawback]

  - id: transfer-from-refuses-overdraft
    method: transfer-from
    tier: spec
    kind: failure
    summary: transfer_from refuses more than the balance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
    expect_failures: [insufficient-balance]

  - id: transfer-from-refuses-negative
    method: transfer-from
    tier: safety
    kind: failure
    summary: transfer_from refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: transfer-from-refuses-overflow
    method: transfer-from
    tier: safety
    kind: failure
    summary: transfer_from refuses to take a balance past the largest i128.
    preconditions:
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: greater_than
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    expect_failures: [overflow]

  - id: burn-debits-holder
    method: burn
    tier: spec
    kind: success
    summary: burn debits the holder by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
    expect_events: [burn]

  - id: burn-lowers-supply
    method: burn
    tier: safety
    kind: success
    summary: burn lowers the supply by the amount.
    may_refuse: true
    postconditions:
      - kind: delta
        target: { kind: read, method: total_supply, args: [] }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: burn-of-zero-moves-nothing
    method: burn
    tier: spec
    kind: success
    summary: burn of zero destroys nothing.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }

  - id: burn-of-zero-succeeds
    method: burn
    tier: interop
    kind: success
    summary: burn of zero succeeds and emits its event.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    expect_events: [burn]

  - id: burn-emits-one-kind
    method: burn
    tier: interop
    kind: success
    summary: burn emits no standard event but burn.
    may_refuse: true
    forbid_events: [transfer, approve, mint, clawback]

  - id: burn-refuses-overdraft
    method: burn
    tier: safety
    kind: failure
    summary: burn refuses more than the balance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    expect_failures: [insufficient-balance]

  - id: burn-refuses-negative
    method: burn
    tier: safety
    kind: failure
    summary: burn refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: burn-from-debits-holder
    method: burn-from
    tier: spec
    kind: success
    summary: burn_from debits the holder by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
    may_refuse:
      kind: equal
      left: { kind: input, name: spender }
      right: { kind: input, name: from }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
    expect_events: [burn]

  - id: burn-from-lowers-supply
    method: burn-from
    tier: safety
    kind: success
    summary: burn_from lowers the supply by the amount.
    may_refuse: true
    postconditions:
      - kind: delta
        target: { kind: read, method: total_supply, args: [] }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: burn-from-of-zero-moves-nothing
    method: burn-from
    tier: spec
    kind: success
    summary: burn_from of zero destroys nothing.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: unchanged
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }

  - id: burn-from-of-zero-succeeds
    method: burn-from
    tier: interop
    kind: success
    summary: burn_from of zero succeeds and emits its event.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    expect_events: [burn]

  - id: burn-from-emits-one-kind
    method: burn-from
    tier: interop
    kind: success
    summary: burn_from emits no standard event but burn.
    may_refuse: true
    forbid_events: [transfer, approve, mint, clawback]

  - id: burn-from-refuses-overdraft
    method: burn-from
    tier: spec
    kind: failure
    summary: burn_from refuses more than the balance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    expect_failures: [insufficient-balance]

  - id: burn-from-refuses-negative
    method: burn-from
    tier: safety
    kind: failure
    summary: burn_from refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: transfer-from-lowers-allowance
    method: transfer-from
    tier: spec
    kind: success
    summary: transfer_from lowers the allowance by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
      - { kind: not_equal, left: { kind: input, name: from }, right: { kind: input, name: to } }
      - kind: less_than
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse: true
    postconditions:
      - kind: delta
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: transfer-from-lowers-any-allowance
    method: transfer-from
    tier: interop
    kind: success
    summary: >-
      transfer_from lowers even the largest allowance, and a holder's allowance to themselves.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: any_of
        predicates:
          - kind: equal
            left: { kind: input, name: spender }
            right: { kind: input, name: from }
          - kind: equal
            left:
              kind: read
              method: allowance
              args:
                - { kind: input, name: from }
                - { kind: input, name: spender }
            right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse: true
    postconditions:
      - kind: delta
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: transfer-from-keeps-expiry
    method: transfer-from
    tier: spec
    kind: success
    summary: transfer_from leaves the expiry of what remains untouched.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: less_or_equal
        left:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
        right:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: ledger_sequence }
            - { kind: literal, value: '3110399' }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }

  - id: transfer-from-refuses-beyond-allowance
    method: transfer-from
    tier: spec
    kind: failure
    summary: transfer_from refuses more than the allowance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
    expect_failures: [insufficient-allowance]

  - id: transfer-from-by-holder-needs-allowance
    method: transfer-from
    tier: interop
    kind: failure
    summary: A holder who calls transfer_from needs an allowance like any spender.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - { kind: equal, left: { kind: input, name: spender }, right: { kind: input, name: from } }
    expect_failures: [insufficient-allowance]

  - id: transfer-from-refuses-after-expiry
    method: transfer-from
    tier: spec
    kind: failure
    summary: transfer_from refuses once the allowance has expired.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
      - kind: greater_than
        left: { kind: ledger_sequence }
        right:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
    expect_failures: [allowance-expired]

  - id: burn-from-lowers-allowance
    method: burn-from
    tier: spec
    kind: success
    summary: burn_from lowers the allowance by exactly the amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
      - kind: less_than
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse: true
    postconditions:
      - kind: delta
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: burn-from-lowers-any-allowance
    method: burn-from
    tier: interop
    kind: success
    summary: burn_from lowers even the largest allowance, and a holder's allowance to themselves.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: any_of
        predicates:
          - kind: equal
            left: { kind: input, name: spender }
            right: { kind: input, name: from }
          - kind: equal
            left:
              kind: read
              method: allowance
              args:
                - { kind: input, name: from }
                - { kind: input, name: spender }
            right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse: true
    postconditions:
      - kind: delta
        target:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        amount: { kind: negation, of: { kind: input, name: amount } }

  - id: burn-from-keeps-expiry
    method: burn-from
    tier: spec
    kind: success
    summary: burn_from leaves the expiry of what remains untouched.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: less_or_equal
        left:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
        right:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: ledger_sequence }
            - { kind: literal, value: '3110399' }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }

  - id: burn-from-refuses-beyond-allowance
    method: burn-from
    tier: spec
    kind: failure
    summary: burn_from refuses more than the allowance.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
    expect_failures: [insufficient-allowance]

  - id: burn-from-by-holder-needs-allowance
    method: burn-from
    tier: interop
    kind: failure
    summary: A holder who calls burn_from needs an allowance like any spender.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
      - { kind: equal, left: { kind: input, name: spender }, right: { kind: input, name: from } }
    expect_failures: [insufficient-allowance]

  - id: burn-from-refuses-after-expiry
    method: burn-from
    tier: spec
    kind: failure
    summary: burn_from refuses once the allowance has expired.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: not_equal
        left: { kind: input, name: spender }
        right: { kind: input, name: from }
      - kind: greater_than
        left: { kind: ledger_sequence }
        right:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
    expect_failures: [allowance-expired]

  - id: approve-replaces-amount
    method: approve
    tier: spec
    kind: success
    summary: An approval replaces the allowance with its amount.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: greater_or_equal
        left: { kind: input, name: live_until_ledger }
        right: { kind: ledger_sequence }
    may_refuse:
      kind: any_of
      predicates:
        - kind: greater_than
          left: { kind: input, name: live_until_ledger }
          right:
            kind: arithmetic
            op: '+'
            operands:
              - { kind: ledger_sequence }
              - { kind: literal, value: '3000000' }
        - { kind: equal, left: { kind: input, name: from }, right: { kind: input, name: spender } }
    postconditions:
      - kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: input, name: amount }
    expect_events: [approve]

  - id: allowance-ends-at-expiry
    method: approve
    tier: spec
    kind: success
    summary: An allowance lasts through the ledger last approved, and reads zero afterwards.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: greater_or_equal
        left: { kind: input, name: live_until_ledger }
        right: { kind: ledger_sequence }
      - kind: less_or_equal
        left: { kind: input, name: live_until_ledger }
        right:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: ledger_sequence }
            - { kind: literal, value: '3110399' }
    may_refuse: true
    postconditions:
      - kind: equal
        left:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
        right: { kind: input, name: live_until_ledger }
    notes:
      - 3,110,399 ledgers ahead is the longest that the network lets an entry live.

  - id: approve-of-zero-revokes
    method: approve
    tier: spec
    kind: success
    summary: Approving zero revokes, whatever the expiry.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
      - kind: greater_than
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '0' }
    may_refuse:
      kind: greater_than
      left: { kind: input, name: live_until_ledger }
      right:
        kind: arithmetic
        op: '+'
        operands:
          - { kind: ledger_sequence }
          - { kind: literal, value: '3000000' }
    postconditions:
      - kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '0' }
    expect_events: [approve]

  - id: approve-of-zero-succeeds
    method: approve
    tier: interop
    kind: success
    summary: Approving zero succeeds and emits its event where there is nothing to revoke.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
      - kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '0' }
    may_refuse:
      kind: greater_than
      left: { kind: input, name: live_until_ledger }
      right:
        kind: arithmetic
        op: '+'
        operands:
          - { kind: ledger_sequence }
          - { kind: literal, value: '3000000' }
    postconditions:
      - kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: input, name: from }
            - { kind: input, name: spender }
        right: { kind: literal, value: '0' }
    expect_events: [approve]

  - id: approve-emits-one-kind
    method: approve
    tier: interop
    kind: success
    summary: approve emits no standard event but approve.
    may_refuse: true
    forbid_events: [transfer, burn, mint, clawback]

  - id: approve-refuses-negative
    method: approve
    tier: safety
    kind: failure
    summary: approve refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: approve-refuses-past-expiry
    method: approve
    tier: spec
    kind: failure
    summary: A positive approval that has already expired is refused.
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_than
        left: { kind: input, name: live_until_ledger }
        right: { kind: ledger_sequence }
    expect_failures: [expiry-in-the-past]

  - id: mint-credits-recipient
    method: mint
    tier: spec
    kind: success
    summary: A mint raises the balance and the supply by exactly the amount.
    preconditions:
      - { kind: equal, left: { kind: input, name: by }, right: { kind: actor, ref: admin } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    may_refuse: true
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        amount: { kind: input, name: amount }
      - kind: delta
        target: { kind: read, method: total_supply, args: [] }
        amount: { kind: input, name: amount }
    expect_events: [mint]

  - id: mint-of-zero-moves-nothing
    method: mint
    tier: spec
    kind: success
    summary: A mint of zero creates nothing.
    preconditions:
      - { kind: equal, left: { kind: input, name: amount }, right: { kind: literal, value: '0' } }
    may_refuse: true
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }

  - id: mint-emits-one-kind
    method: mint
    tier: interop
    kind: success
    summary: mint emits no standard event but mint.
    may_refuse: true
    forbid_events: [transfer, approve, burn, clawback]

  - id: mint-refuses-negative
    method: mint
    tier: safety
    kind: failure
    summary: mint refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: mint-refuses-overflow
    method: mint
    tier: safety
    kind: failure
    summary: A mint refuses to take a balance past the largest i128.
    preconditions:
      - kind: greater_than
        left:
          kind: arithmetic
          op: '+'
          operands:
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
            - { kind: input, name: amount }
        right: { kind: literal, value: '170141183460469231731687303715884105727' }
    expect_failures: [overflow]

  - id: mint-refuses-strangers
    method: mint
    tier: safety
    kind: failure
    summary: A stranger cannot mint.
    preconditions:
      - { kind: not_equal, left: { kind: input, name: by }, right: { kind: actor, ref: admin } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [not-the-admin]

  - id: clawback-debits-holder
    method: clawback
    tier: spec
    kind: success
    summary: >-
      A clawback lowers the balance and the supply by exactly the amount, and is neither a burn
      nor a transfer.
    preconditions:
      - { kind: equal, left: { kind: input, name: by }, right: { kind: actor, ref: admin } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    may_refuse: true
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
      - kind: delta
        target: { kind: read, method: total_supply, args: [] }
        amount: { kind: negation, of: { kind: input, name: amount } }
    expect_events: [clawback]
    forbid_events: [burn, transfer]

  - id: clawback-refuses-negative
    method: clawback
    tier: safety
    kind: failure
    summary: clawback refuses a negative amount.
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [negative-amount]

  - id: clawback-refuses-strangers
    method: clawback
    tier: safety
    kind: failure
    summary: A stranger cannot claw back.
    preconditions:
      - { kind: not_equal, left: { kind: input, name: by }, right: { kind: actor, ref: admin } }
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: '0' }
    expect_failures: [not-the-admin]
