import { ASSET_INTERFACE } from '../contract/asset-interface.js';
import type { Collaborator, StandInAnswer } from '../model/config.js';
import type { Refused } from '../model/call.js';
import type { Plan } from '../execute/plan.js';

export type Collaborators = Plan['collaborators'];

const ANSWERS: readonly StandInAnswer[] = [
  'void',
  'true',
  'false',
  'i128',
  'u32',
  'u64',
  'u128',
  'self',
  'string',
  'vec',
];

/** The answers to try, with the one that agrees first. */
export function answersFor(name: string): StandInAnswer[] {
  const isAboutABar = /pause|black|block|frozen|freez|deny|denied|ban|lock|sanction|restrict/.test(
    name,
  );
  const isAQuestion = /^(is|can|has|may)_|allowed|valid|enabled/.test(name);
  const first: StandInAnswer =
    isAQuestion || isAboutABar ? (isAboutABar ? 'false' : 'true') : 'void';
  return [first, ...ANSWERS.filter((answer) => answer !== first)];
}

/**
 * One change that may get past a refusal, from the last call that the contract made to another.
 * `names` gives a collaborator's name from its address, and `fixed` are the config's own.
 */
export function repair(
  collaborators: Collaborators,
  refusal: Refused,
  names: ReadonlyMap<string, string>,
  fixed: Collaborators,
): Collaborators | undefined {
  const call = refusal.innerCalls.at(-1);
  if (!call) return undefined;
  const isAbsent = refusal.error.type === 'Storage' && refusal.error.code === 'MissingValue';
  const name = names.get(call.contract) ?? (isAbsent ? call.contract : undefined);
  if (name === undefined || Object.hasOwn(fixed, name)) return undefined;
  const current = collaborators[name] ?? (isAbsent ? { stand_in: {} } : undefined);
  if (!current || !('stand_in' in current)) return undefined;

  const replace = (collaborator: Collaborator): Collaborators => ({
    ...collaborators,
    [name]: collaborator,
  });
  const known = Object.hasOwn(current.stand_in, call.name)
    ? current.stand_in[call.name]
    : undefined;
  const isUsedAsAToken =
    !/admin/.test(call.name) &&
    ASSET_INTERFACE.functions.get(call.name)?.args.length === call.args.length;
  if (isUsedAsAToken && Object.keys(current.stand_in).length === 0) {
    return replace({ asset: `ASSET${Object.keys(replace(current)).indexOf(name) + 1}` });
  }
  const answers = answersFor(call.name);
  // A diagnostic shows one argument that is a list just as it shows several.
  const isMiscounted = known && known.arity !== 1 && refusal.error.code === 'UnexpectedSize';
  const returns = isMiscounted
    ? known.returns
    : answers[known ? answers.findIndex((answer) => answer === known.returns) + 1 : 0];
  const arity = isMiscounted ? 1 : (known?.arity ?? call.args.length);
  return returns && replace({ stand_in: { ...current.stand_in, [call.name]: { arity, returns } } });
}
