// One row for each function: who must sign it, what it changes, and whether it was reached.
import { stringify } from 'yaml';
import type { Call } from '../../model/call.js';
import type { FunctionRow } from '../../model/result.js';
import { addressesIn, spell } from '../../model/value.js';
import { describeRefusal, excuseFor } from '../../properties/refusal.js';
import type { Cast } from './cast.js';
import { movementsOf } from './holdings.js';
import type { Reach } from './reach.js';
import { changesOf, type Played } from './scene.js';
import { nameOf } from './story.js';

export async function rowsOf(
  reach: Reach,
  byStranger: readonly Played[],
  askedInSetUp: ReadonlyMap<string, string[]>,
): Promise<FunctionRow[]> {
  const { opening, templates, setUp } = reach;
  const { functions, target } = opening.cast;
  const rows: FunctionRow[] = [];
  for (const { name } of functions) {
    const calls = byStranger.filter(({ call }) => call.name === name);
    const played = templates.get(name)?.played ?? calls[0];
    if (played)
      rows.push({
        name,
        reached: true,
        signers: signersOf(played),
        changes: await changesBy(played),
      });
    else if (setUp.some((call) => call.name === name))
      rows.push({
        name,
        reached: true,
        signers: (askedInSetUp.get(name) ?? []).map((signer) => nameOf(opening, signer)),
        changes: ['storage'],
      });
    else rows.push({ name, reached: false, signers: [], changes: [], ...adviceFor(name, reach) });
  }
  const reason = 'it is exported and not declared: build the wasm with its whole interface';
  const undeclared = (target.interface.undeclared ?? []).filter((name) => !name.startsWith('__'));
  return [
    ...rows,
    ...undeclared.map((name) => ({ name, reached: false, signers: [], changes: [], reason })),
  ];
}

function signersOf({ call, signers, before }: Played): string[] {
  return signers.map((signer) => {
    const parameter = parameterOf(before.cast, call, signer);
    if (!before.cast.insiders.includes(signer) && parameter !== undefined)
      return `its ${parameter}`;
    const isUser = [before.cast.alice, before.cast.bob, before.cast.carol].includes(signer);
    return isUser ? 'a user whom it has stored' : nameOf(before, signer);
  });
}

function parameterOf({ target }: Cast, { name, args }: Call, party: string): string | undefined {
  const position = args.findIndex((arg) => addressesIn(arg).includes(party));
  return target.interface.functions.get(name)?.args[position]?.name;
}

async function changesBy(played: Played): Promise<FunctionRow['changes']> {
  const { contract, storage } = played.before.cast;
  const { writes, events } = played.result;
  const movements = await movementsOf(played);
  const changes: Record<FunctionRow['changes'][number], boolean> = {
    // The host announces it.
    code: events.some(
      ({ topics: [first] }) => first !== undefined && spell(first) === 'executable_update',
    ),
    balances: movements.some(({ token }) => token === contract),
    assets: movements.some(({ token }) => token !== contract),
    storage: changesOf(played).length > 0,
    'other contracts': movements.length === 0 && writes.some((key) => !storage.owns(key)),
  };
  return (['code', 'balances', 'assets', 'storage', 'other contracts'] as const).filter(
    (kind) => changes[kind],
  );
}

function adviceFor(
  name: string,
  { opening, guessers }: Reach,
): Pick<FunctionRow, 'reason' | 'config'> {
  const { furthest } = guessers.get(name) ?? {};
  if (!furthest)
    return {
      reason: 'no arguments that were tried fit its types',
      config: `after_deploy: [{ call: ${name}, args: [] }]`,
    };
  const { refusal, draft } = furthest;
  const { cast, world } = opening;
  const variables = new Map([...world.collaborators].map(([label, place]) => [place, `$${label}`]));
  const text = JSON.stringify(draft.args).replace(
    /\b[GC][A-Z2-7]{55}\b/g,
    (place) => variables.get(place) ?? (place === cast.contract ? '$self' : '$admin'),
  );
  const step = { call: name, args: JSON.parse(text) as unknown };
  return {
    reason:
      excuseFor(refusal) ??
      `it was refused with ${describeRefusal(refusal, cast.target.interface.errors)}`,
    config: `after_deploy: ${stringify([step], { collectionStyle: 'flow', lineWidth: 0 }).trim()}`,
  };
}
