// What a config can get wrong that its schema does not see.
import { posix } from 'node:path';
import { peersIn } from '../../model/config.js';
import { UNDECIDED, type Waiver } from '../../model/waiver.js';
import { quote, suggest } from '../../model/wording.js';
import type { ConfigDocument, ContractConfig, ContractSection } from '../documents/config.js';
import type { Path } from '../json.js';
import { atKey, error, type Problems } from '../problem.js';

type Sections = ReadonlyMap<string, ContractSection>;

export function sectionsOf({ contracts = {} }: ConfigDocument): Sections {
  return new Map(Object.entries(contracts));
}

/** These, and the contracts that their own sections name as collaborators, at any remove. */
export function withAllThatTheyNeed(names: readonly string[], sections: Sections): Set<string> {
  const needed = new Set(names);
  for (const name of needed)
    for (const [, peer] of peersIn(sections.get(name) ?? {})) needed.add(peer);
  return needed;
}

export function* configProblems(document: ConfigDocument): Problems {
  const sections = sectionsOf(document);
  const parts: [Path, ContractConfig][] = [
    [[], document],
    ...[...sections].map(([name, section]): [Path, ContractConfig] => [
      ['contracts', name],
      section,
    ]),
  ];
  for (const [place, part] of parts) {
    for (const [index, waiver] of (part.waivers ?? []).entries())
      yield* waiverProblems(waiver, [...place, 'waivers', index]);
    yield* peersExist(part, place, sections);
    yield* peersExist(part.upgrade?.old ?? {}, [...place, 'upgrade', 'old'], new Map());
  }
  yield* eachHasItsOwnWasm(sections);
  yield* noneNeedsItself(sections);
}

function* waiverProblems(waiver: Waiver, path: Path): Problems {
  const { vector, rule } = waiver;
  if ((vector === undefined) === (rule === undefined)) {
    const message =
      vector === undefined
        ? 'this waiver names neither a vector nor a rule'
        : 'this waiver names both a vector and a rule';
    yield error('waiver-target', path, message, 'Give either "vector" or "rule"');
    return;
  }
  for (const key of vector === undefined ? [] : (['in', 'also'] as const))
    if (waiver[key])
      yield atKey(error('waiver-target', [...path, key], `"${key}" goes with a rule`, 'Remove it'));
  if (rule === UNDECIDED && !waiver.in)
    yield error('waiver-target', path, 'this waiver names no vector', 'List them under "in"');
}

function* peersExist(part: ContractConfig, place: Path, sections: Sections): Problems {
  for (const [name, peer] of peersIn(part)) {
    if (sections.has(peer)) continue;
    const path = [...place, 'collaborators', name, 'contract'];
    yield sections.size > 0
      ? error(
          'unknown-contract',
          path,
          `there is no contract ${quote(peer)}`,
          suggest(peer, [...sections.keys()], 'The workspace has'),
        )
      : error('unknown-contract', path, 'no section can be named here', 'Give its "wasm"');
  }
}

function* eachHasItsOwnWasm(sections: Sections): Problems {
  const owners = new Map<string, string>();
  for (const [name, { wasm }] of sections) {
    const path = ['contracts', name, 'wasm'];
    const owner = owners.get(posix.normalize(wasm));
    if (owner !== undefined)
      yield error('duplicate-contract', path, `${quote(owner)} has this wasm too`, 'Merge the two');
    if (wasm.includes('*'))
      yield error('contract-glob', path, 'a section is for one wasm', 'Run `estamora init` on it');
    owners.set(posix.normalize(wasm), name);
  }
}

function* noneNeedsItself(sections: Sections): Problems {
  for (const [owner, section] of sections)
    for (const [name, peer] of peersIn(section))
      if (withAllThatTheyNeed([peer], sections).has(owner))
        yield error(
          'contract-cycle',
          ['contracts', owner, 'collaborators', name, 'contract'],
          `${quote(peer)} cannot be deployed before ${quote(owner)}, which it needs`,
          'Remove one link. The later contract can introduce itself in "after_deploy", with "on" and $self',
        );
}
