import { literalOf } from '../../expr/literal.js';
import type { Argument } from '../../model/config.js';
import type { Expression } from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import type { Profile } from '../../model/profile.js';
import type { GivenClockMove, Inputs } from '../../model/vector.js';
import { signingArgumentsOf } from '../../properties/authorization.js';
import { signerRulesOf, type WrongSigner } from '../../properties/demand.js';
import { ITSELF } from '../../setup/parties.js';

/** Such as "the balance, and one more", which keeps its meaning when an earlier step is dropped. */
export class Formula {
  constructor(readonly expression: Expression) {}
}

export type DrawnInput = Argument | Formula;

export interface CallStep {
  method: Method;
  inputs: Record<string, DrawnInput>;
  wrongSigner?: WrongSigner;
}

/** For this many seconds or ledgers, which may follow from the state. */
export interface Wait {
  wait: Expression;
  on: 'timestamp' | 'sequence';
}

export type PlainStep = CallStep | GivenClockMove;
export type Step = PlainStep | Wait;

export interface Sequence {
  /** Its place among the search's. */
  start: number;
  steps: Step[];
}

export function isCallStep(item: Step): item is CallStep {
  return 'method' in item;
}

export function expressionsFor(inputs: CallStep['inputs']): Inputs {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [
      name,
      input instanceof Formula ? input.expression : literalOf(input),
    ]),
  );
}

export function actorOf(input: DrawnInput | undefined): string | undefined {
  if (typeof input === 'string') return input.startsWith('$') ? input.slice(1) : undefined;
  const expression = input instanceof Formula ? input.expression : undefined;
  return expression?.kind === 'name' && expression.namespace === 'actor'
    ? expression.name
    : undefined;
}

/** Those whom the profile has sign the call. */
export function signersOf(profile: Profile, { method, inputs }: CallStep): (string | undefined)[] {
  return signerRulesOf(profile, method).flatMap(({ rule }) =>
    signingArgumentsOf(rule).map((name) => actorOf(inputs[name])),
  );
}

/** A variation may have put the wrong signer in the holder's place, or there the contract, which has no key. */
export function wrongSignerOf(profile: Profile, call: CallStep): WrongSigner | undefined {
  const { wrongSigner } = call;
  const signers = signersOf(profile, call);
  const isRight = wrongSigner && 'actor' in wrongSigner && signers.includes(wrongSigner.actor);
  if (!signers.includes(ITSELF)) return isRight ? undefined : wrongSigner;
  return wrongSigner?.kind === 'other' && !isRight ? wrongSigner : { kind: 'nobody' };
}

/** From another start, the same actor may be a contract, which has no muxed address. */
export function withMuxedAccountsAlone(
  inputs: CallStep['inputs'],
  isAccount: (name: string) => boolean,
): CallStep['inputs'] {
  const plain = Object.entries(inputs).flatMap(([name, input]) => {
    const actor = input instanceof Formula ? actorOf(input) : undefined;
    return actor === undefined || isAccount(actor) ? [] : [[name, `$${actor}`] as const];
  });
  return plain.length === 0 ? inputs : { ...inputs, ...Object.fromEntries(plain) };
}
