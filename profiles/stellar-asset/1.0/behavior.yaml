# yaml-language-server: $schema=../../../schema/behavior.schema.json
behaviors:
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
    may_refuse:
      kind: greater_than
      left:
        kind: arithmetic
        op: '+'
        operands:
          - { kind: read, method: balance, args: [{ kind: input, name: to }] }
          - { kind: input, name: amount }
      right: { kind: literal, value: '9223372036854775807' }
    notes:
      - A recipient's trustline holds at most an i64.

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
      kind: any_of
      predicates:
        - kind: greater_than
          left:
            kind: arithmetic
            op: '+'
            operands:
              - { kind: read, method: balance, args: [{ kind: input, name: to }] }
              - { kind: input, name: amount }
          right: { kind: literal, value: '9223372036854775807' }
        - { kind: equal, left: { kind: input, name: spender }, right: { kind: input, name: from } }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        amount: { kind: input, name: amount }
    expect_events: [transfer]
    notes:
      - A recipient's trustline holds at most an i64.

  - id: allowance-ends-at-expiry
    method: approve
    tier: spec
    kind: success
    summary: An allowance reads zero after the ledger last approved.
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
      - kind: less_or_equal
        left:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
        right: { kind: input, name: live_until_ledger }

  - id: allowance-lasts-until-expiry
    method: approve
    tier: interop
    kind: success
    summary: An allowance lasts until the ledger last approved.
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
      - kind: greater_or_equal
        left:
          kind: allowance_expiry
          from: { kind: input, name: from }
          spender: { kind: input, name: spender }
        right: { kind: input, name: live_until_ledger }

  - id: transfer-from-keeps-expiry
    method: transfer-from
    tier: spec
    kind: success
    summary: transfer_from never postpones the expiry of what remains.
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
      - kind: not
        predicate:
          kind: delta
          direction: increase
          target:
            kind: allowance_expiry
            from: { kind: input, name: from }
            spender: { kind: input, name: spender }

  - id: burn-from-keeps-expiry
    method: burn-from
    tier: spec
    kind: success
    summary: burn_from never postpones the expiry of what remains.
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
      - kind: not
        predicate:
          kind: delta
          direction: increase
          target:
            kind: allowance_expiry
            from: { kind: input, name: from }
            spender: { kind: input, name: spender }
