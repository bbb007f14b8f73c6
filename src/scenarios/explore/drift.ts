import type { Prepared } from '../../execute/prepare.js';
import type { World } from '../../execute/world.js';
import type { Vocabulary } from '../../expr/scope.js';
import type { Returned } from '../../model/call.js';
import { unknown, type Reading } from '../../model/reading.js';
import type { Check } from '../../model/result.js';
import { addressesIn } from '../../model/value.js';
import { PARTIES } from '../../setup/parties.js';
import type { JudgedCall } from '../judge-call.js';
import type { Expectation } from '../../properties/expectation.js';

/**
 * How far the contract's own functions have taken it from what set-up knows. One of them may rightly
 * pause it or hand a role over. What a call that is then accepted does is judged as ever.
 */
export class Drift {
  constructor(
    /** One of them has changed something, so the contract is free to refuse. */
    readonly hasStrayed = false,
    /** An insider has named somebody, who may now hold a role. */
    private readonly mayHaveNewRoles = false,
  ) {}

  after(world: World, { method, call }: Prepared, { writes, asked }: Returned): Drift {
    if (!method.isOwn || writes.length === 0) return this;
    const users = PARTIES.map((name) => world.addresses.get(name));
    const isPrivileged = asked.some(({ address }) => !users.includes(address));
    const namesAnother = call.args
      .flatMap(addressesIn)
      .some((named) => !asked.some(({ address }) => address === named));
    return new Drift(true, this.mayHaveNewRoles || (isPrivileged && namesAnother));
  }

  /** What a family has noted, such as which ids are unused, may no longer be so. */
  trusted(vocabulary: Vocabulary): Vocabulary {
    if (!this.hasStrayed) return vocabulary;
    const stale = (): Reading => unknown('not_applicable', 'another function may have changed it');
    return {
      ...vocabulary,
      found: Object.fromEntries(Object.keys(vocabulary.found).map((name) => [name, stale])),
    };
  }

  /** The checks that still bear on a call. Whoever holds a role, somebody has to sign for it. */
  bearing({ checks, transition, expectation }: JudgedCall & { expectation: Expectation }): Check[] {
    const { method, authorization, demand } = expectation;
    if (!this.mayHaveNewRoles || !method.found_by_setup || transition.result.asked.length === 0)
      return checks;
    const isAboutTheSigner =
      authorization.expected === 'rejected' || demand?.category === 'authorization';
    return isAboutTheSigner ? [] : checks.filter(({ category }) => category !== 'authorization');
  }
}
