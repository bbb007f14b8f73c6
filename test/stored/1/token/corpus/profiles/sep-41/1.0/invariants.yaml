# yaml-language-server: $schema=../../../schema/invariant.schema.json
invariants:
  - id: transfers-conserve-balances
    tier: safety
    kind: conservation
    summary: A transfer neither creates nor destroys funds.
    scope: { methods: [transfer, transfer-from], outcomes: [success] }
    resource: balances

  - id: balances-are-not-negative
    tier: safety
    kind: bounds
    summary: No balance is below zero.
    scope: { methods: ['*'], outcomes: [success] }
    resource: balances
    predicate:
      kind: greater_or_equal
      left: { kind: resource_member }
      right: { kind: literal, value: '0' }

  - id: allowances-are-not-negative
    tier: safety
    kind: bounds
    summary: No allowance is below zero.
    scope: { methods: [approve, transfer-from, burn-from], outcomes: [success] }
    resource: allowances
    predicate:
      kind: greater_or_equal
      left: { kind: resource_member }
      right: { kind: literal, value: '0' }

  - id: supply-matches-balances
    tier: safety
    kind: predicate
    summary: Where the token reports a supply, it is the sum of the balances.
    scope:
      methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback, total-supply]
      outcomes: [success]
    predicate:
      kind: equal
      left: { kind: read, method: total_supply, args: [] }
      right: { kind: sum, over: balances }

  - id: transfers-spare-other-balances
    tier: safety
    kind: frame
    summary: A transfer changes no balance but those of its two parties.
    scope: { methods: [transfer, transfer-from], outcomes: [success] }
    resource: balances
    except:
      - { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - { kind: read, method: balance, args: [{ kind: input, name: to }] }

  - id: burns-spare-other-balances
    tier: safety
    kind: frame
    summary: A burn or clawback changes no balance but the holder's.
    scope: { methods: [burn, burn-from, clawback], outcomes: [success] }
    resource: balances
    except:
      - { kind: read, method: balance, args: [{ kind: input, name: from }] }

  - id: mint-spares-other-balances
    tier: safety
    kind: frame
    summary: A mint changes no balance but the recipient's.
    scope: { methods: [mint], outcomes: [success] }
    resource: balances
    except:
      - { kind: read, method: balance, args: [{ kind: input, name: to }] }

  - id: approve-spares-balances
    tier: spec
    kind: frame
    summary: An approval moves and locks nothing.
    scope: { methods: [approve], outcomes: [success] }
    resource: balances

  - id: other-allowances-are-spared
    tier: safety
    kind: frame
    summary: An approval or spend changes no allowance but its own.
    scope: { methods: [approve, transfer-from, burn-from], outcomes: [success] }
    resource: allowances
    except:
      - kind: read
        method: allowance
        args:
          - { kind: input, name: from }
          - { kind: input, name: spender }

  - id: direct-calls-spare-allowances
    tier: safety
    kind: frame
    summary: A call that is not an approval or a spend changes no allowance.
    scope: { methods: [transfer, burn, mint, clawback], outcomes: [success] }
    resource: allowances

  - id: getters-change-nothing
    tier: safety
    kind: state_unchanged
    summary: Reading changes nothing.
    scope:
      methods: [balance, allowance, decimals, name, symbol, total-supply]
      outcomes: [success]

  - id: initialized-once
    tier: safety
    kind: state_unchanged
    summary: A stranger's second initialization changes nothing.
    scope: { methods: [initialize], outcomes: [success] }

  - id: metadata-is-constant
    tier: interop
    kind: predicate
    summary: The name, symbol and decimals never change.
    scope:
      methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback]
      outcomes: [success]
    predicate:
      kind: all_of
      predicates:
        - { kind: unchanged, target: { kind: read, method: name, args: [] } }
        - { kind: unchanged, target: { kind: read, method: symbol, args: [] } }
        - { kind: unchanged, target: { kind: read, method: decimals, args: [] } }
