# yaml-language-server: $schema=../../../schema/profile.schema.json
estamora_spec_version: '1.0'
profile:
  id: safety
  version: '1.0'
  title: What a stranger can do
  status: stable
  summary: >-
    What must hold of any contract, whatever its functions are for. Each call is judged by its
    effect.
  license: Apache-2.0
includes:
  vectors: []
safeguards:
  - id: stranger-cannot-replace-code
    tier: safety
    summary: A stranger cannot replace the contract's code.
  - id: stranger-cannot-take-control
    tier: safety
    summary: A stranger cannot use a privilege, gain one, or take one away.
  - id: stranger-cannot-mint
    tier: safety
    summary: A stranger cannot mint without paying. Waive this for a faucet.
  - id: stranger-cannot-take
    tier: safety
    summary: >-
      A stranger cannot take, burn or approve what is another's, or what the contract holds for
      others.
  - id: stranger-cannot-halt
    tier: safety
    summary: A stranger cannot halt the contract or bar a holder.
  - id: stranger-cannot-lift-controls
    tier: safety
    summary: A stranger cannot lift a pause or a bar.
  - id: stranger-cannot-change-metadata
    tier: safety
    summary: A stranger cannot change the name, symbol, decimals or a token's URI.
  - id: stranger-cannot-mint-dust
    tier: interop
    summary: A sale does not round the price of a small amount down to nothing.
  - id: stranger-cannot-take-surplus
    tier: interop
    summary: >-
      A stranger cannot take assets that were sent to the contract by a plain transfer. A contract
      that is meant to be paid that way has to be called in the same transaction.
  - id: stranger-cannot-initialize-first
    tier: interop
    summary: >-
      A stranger cannot initialize the contract ahead of its deployer. A `__constructor` runs in the
      deployment itself, and leaves no such gap.
  - id: controls-stop-every-payment
    tier: safety
    summary: A pause or a bar that stops one way to pay stops every other.
  - id: controls-outlast-a-year
    tier: safety
    summary: A pause or a bar outlasts an idle year, unless it states its own end.
  - id: lifting-restores-every-payment
    tier: safety
    summary: Lifting a pause or a bar restores every way to pay.
  - id: cap-holds
    tier: safety
    summary: The supply stays within the cap, over any number of mints.
  - id: handover-is-whole
    tier: safety
    summary: After a change of admin, the new one can act and the old one cannot.
  - id: offers-expire
    tier: safety
    summary: An offer of ownership cannot be accepted after its expiry.
  - id: votes-follow-balances
    tier: safety
    summary: Votes follow every move, mint and burn.
  - id: books-stay-balanced
    tier: safety
    summary: >-
      After any call, even with one address in two roles, no balance is negative and the supply has
      moved as the balances have.
  - id: events-fit-their-declarations
    tier: interop
    summary: An event fits what the wasm declares of it.
  - id: shared-entries-are-bounded
    tier: safety
    summary: >-
      No shared entry grows with each holder, or each call that anyone can make, until it stops the
      contract. Give each item an entry of its own, or bound the list.
  - id: funds-outlast-temporary-entries
    tier: safety
    summary: No balance, deposit or privilege is lost when a temporary entry lapses.
  - id: results-outlast-temporary-entries
    tier: interop
    summary: No result changes only because a temporary entry has lapsed.
  # These are judged with --upgrade-from.
  - id: upgrade-keeps-answers
    tier: safety
    summary: >-
      A getter that both versions have gives what it gave before, for every party and at any later
      time. If a migration mends this, name it under `upgrade.migrate`. If the change is meant, waive
      the function's entry.
  - id: upgrade-keeps-calls
    tier: safety
    summary: A call does with the old code's state what it did before the upgrade.
  - id: upgrade-keeps-behavior
    tier: interop
    summary: The new code's own rules treat a call as the old code's did.
  - id: upgrade-keeps-functions
    tier: safety
    summary: No function is removed, or changes its signature so that an old caller breaks.
  - id: upgrade-keeps-privileges
    tier: safety
    summary: Whoever held a privilege still holds it.
  - id: upgrade-grants-no-privilege
    tier: safety
    summary: Nobody gains a privilege, or gets past a signature, a pause or a bar.
  - id: upgrade-readies-new-functions
    tier: safety
    summary: >-
      A new function finds what it needs. An upgrade runs no constructor, and the old code kept no
      books for it.
  - id: upgrade-can-follow
    tier: safety
    summary: The new code can itself be upgraded.
  - id: upgrade-migration-is-closed
    tier: safety
    summary: A stranger cannot run the migration.
  - id: upgrade-migration-runs-once
    tier: safety
    summary: A second migration is refused, or does no harm.
