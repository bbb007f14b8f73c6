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
    predicate: member >= 0

  - id: allowances-are-not-negative
    tier: safety
    kind: bounds
    summary: No allowance is below zero.
    scope: { methods: [approve, transfer-from, burn-from], outcomes: [success] }
    resource: allowances
    predicate: member >= 0

  - id: supply-matches-balances
    tier: safety
    kind: predicate
    summary: Where the token reports a supply, it is the sum of the balances.
    scope:
      methods: [transfer, transfer-from, approve, burn, burn-from, mint, clawback, total-supply]
      outcomes: [success]
    predicate: total_supply() == sum(balances)

  - id: transfers-spare-other-balances
    tier: safety
    kind: frame
    summary: A transfer changes no balance but those of its two parties.
    scope: { methods: [transfer, transfer-from], outcomes: [success] }
    resource: balances
    except: [balance(from), balance(to)]

  - id: burns-spare-other-balances
    tier: safety
    kind: frame
    summary: A burn or clawback changes no balance but the holder's.
    scope: { methods: [burn, burn-from, clawback], outcomes: [success] }
    resource: balances
    except: [balance(from)]

  - id: mint-spares-other-balances
    tier: safety
    kind: frame
    summary: A mint changes no balance but the recipient's.
    scope: { methods: [mint], outcomes: [success] }
    resource: balances
    except: [balance(to)]

  - id: approve-spares-balances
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
    except: ['allowance(from, spender)']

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
    predicate: unchanged(name()) && unchanged(symbol()) && unchanged(decimals())
