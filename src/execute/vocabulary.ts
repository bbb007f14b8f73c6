import type { Vocabulary } from '../expr/scope.js';
import type { Method } from '../model/method.js';
import { unknown } from '../model/reading.js';
import type { Actor } from '../model/vector.js';
import { functionGetter, methodGetter } from './getters.js';
import { assetsOf } from './plan.js';
import { WorldView } from './view.js';
import type { World } from './world.js';

function sharedParts(
  world: World,
  actors: readonly string[],
): Pick<Vocabulary, 'contract' | 'names' | 'groups' | 'initial'> {
  const assets = assetsOf(world.setup.plan).flatMap((name) => world.collaborators.get(name) ?? []);
  return {
    contract: world.contract,
    names: world.names,
    groups: new Map([
      ['actors', actors],
      ['assets', assets],
    ]),
    initial: WorldView.ofStart(world),
  };
}

/** For a profile's rules, about a call among these actors. */
export function profileVocabulary(world: World, actors: readonly Actor[]): Vocabulary {
  const { profile, family } = world.setup;
  const parties = actors.map(({ name }) => world.addresses.get(name) ?? '');
  return {
    ...sharedParts(world, parties),
    ...family.readingsOf(world, parties),
    found: family.foundOf(world),
    addresses: world.addresses,
    contracts: profile.contracts,
    getter(name, contract = world.contract) {
      if (contract !== world.contract) return functionGetter(world, name, contract);
      const method = profile.methods.find((item) => item.name === name);
      return method
        ? methodGetter(world, method)
        : unknown('not_applicable', 'the profile has no such method');
    },
  };
}

/** For a team's own rules, which see the contract as it is. */
export function ownVocabulary(world: World): Vocabulary {
  const { collaborators } = world.setup.plan;
  const contracts = Object.keys(collaborators).map((name) => world.collaborators.get(name));
  const others = [world.contract, ...contracts];
  const actors = [...new Set(world.addresses.values())].filter((party) => !others.includes(party));
  return {
    ...sharedParts(world, actors),
    sets: world.setup.family.ownSetsOf(world, actors),
    watched: [],
    found: {},
    addresses: new Map([...world.addresses, ...world.collaborators]),
    contracts: new Map(),
    getter: (name, contract) => functionGetter(world, name, contract),
  };
}

export function vocabularyFor(world: World, method: Method, actors: readonly Actor[]): Vocabulary {
  return method.isOwn ? ownVocabulary(world) : profileVocabulary(world, actors);
}
