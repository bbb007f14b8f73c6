// One row for each function: who must sign it, what it changes, and whether it was reached.
import { stringify } from 'yaml';
import { asWritten } from '../../execute/plan.js';
import type { Call } from '../../model/call.js';
import type { Arguments, Collaborator } from '../../model/config.js';
import type { FunctionRow } from '../../model/result.js';
import { addressesIn } from '../../model/value.js';
import { ADMIN } from '../../model/vector.js';
import { describeRefusal, excuseFor } from '../../properties/refusal.js';
import { honestOf, usersOf, type Cast } from './cast.js';
import { movementsOf } from './holdings.js';
import type { Reach } from './reach.js';
import { changesOf, updatesTheCode, type Played, type Scene } from './scene.js';
import { nameOf } from './story.js';
import type { Template } from './template.js';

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
        signers: signersOf(played, templates.get(name)?.standing),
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

function signersOf({ call, signers, before }: Played, standing?: Template['standing']): string[] {
  const { cast } = before;
  return signers.map((signer) => {
    // An insider may have acted as any user would, as the owner of an item does.
    const isInOffice = standing === 'privileged' && !usersOf(cast).includes(signer);
    const parameter = parameterOf(cast, call, signer);
    if (parameter !== undefined && !(isInOffice && cast.insiders.includes(signer)))
      return `its ${parameter}`;
    return !isInOffice && honestOf(cast).includes(signer)
      ? 'a user whom it has stored'
      : nameOf(before, signer);
  });
}

function parameterOf({ target }: Cast, { name, args }: Call, party: string): string | undefined {
  const position = args.findIndex((arg) => addressesIn(arg).includes(party));
  return target.interface.functions.get(name)?.args[position]?.name;
}

async function changesBy(played: Played): Promise<FunctionRow['changes']> {
  const { contract, storage } = played.before.cast;
  const { writes } = played.result;
  const movements = await movementsOf(played);
  const changes: Record<FunctionRow['changes'][number], boolean> = {
    code: updatesTheCode(played),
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
  return {
    reason:
      excuseFor(refusal) ??
      `it was refused with ${describeRefusal(refusal, opening.cast.target.interface.errors)}`,
    config: configFor(name, draft.args, opening),
  };
}

/** With each collaborator and account that the call names, so that it can be pasted as it is. */
function configFor(call: string, given: Arguments, { cast, world }: Scene): string {
  const { plan } = world.setup;
  const collaborators: Record<string, Collaborator> = {};
  const accounts = new Set<string>();
  const variableFor = (place: string): string => {
    const name = world.names.get(place) ?? '';
    const planned = plan.collaborators[name];
    if (place === cast.contract) return 'self';
    if (planned ?? cast.assets.includes(place))
      collaborators[name] = planned ? asWritten(planned) : { asset: name.toUpperCase() };
    else if (plan.accounts?.includes(name)) accounts.add(name);
    else return ADMIN;
    return name;
  };
  const args: unknown = JSON.parse(
    JSON.stringify(given).replace(/\b[GC][A-Z2-7]{55}\b/g, (place) => `$${variableFor(place)}`),
  );
  return Object.entries({ collaborators, accounts: [...accounts], after_deploy: [{ call, args }] })
    .filter(([, value]) => Object.keys(value).length > 0)
    .map(
      ([key, value]) =>
        `${key}: ${stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`,
    )
    .join('\n');
}
