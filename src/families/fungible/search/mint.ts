import { RefusedStep } from '../../../execute/obstacle.js';
import { listedCalls, takes, type Role } from '../../../execute/plan.js';
import type { World } from '../../../execute/world.js';
import type { ContractCall } from '../../../model/config.js';
import type { Signature } from '../../../model/signature.js';
import { describeType } from '../../../model/value-type.js';
import { address, integer } from '../../../model/value.js';
import {
  amountTemplates,
  isInert,
  isInitializer,
  isNamedFor,
  partialTemplates,
  spareFunctions,
} from '../../../setup/candidates.js';
import { HOLDER, RECIPIENT, tryCall, undriven, wasAccepted } from '../../../setup/trial.js';
import type { TokenBinding } from '../binding.js';
import { balanceOf } from '../readings.js';
import { bindMint, type MintCandidate } from './mint-binding.js';
import { formsOf, isCompound } from './mint-forms.js';
import { tryMint, type MintTrial } from './mint-trial.js';
import { TRIAL_AMOUNT } from './trial.js';

const MINTS = /(^|_)(mint|issue)(_|$)/;
/** Of the functions whose names say nothing. */
const MAX_TEMPLATES = 120;
/** For a mint that has a minimum or a maximum. */
const AMOUNTS = [
  TRIAL_AMOUNT,
  ...[5n, 7n, 9n, 12n, 15n, 18n, 21n, 24n, 2n, 0n].map((power) => 10n ** power),
];
const AMOUNTS_OF_ANY_FUNCTION = [TRIAL_AMOUNT, 10n ** 12n];

export interface Minting {
  /** A call that credits exactly its amount. */
  funding?: ContractCall;
  role: Role<TokenBinding>;
  /** Of the declared mints that were never accepted. */
  refusals: RefusedStep[];
}

function isNamedLikeAMint({ name, args, returns }: Signature): boolean {
  const isGetter = args.length === 0 && describeType(returns) !== 'void';
  const isSwitch = args.every(({ type }) => describeType(type) === 'bool') && name !== 'mint';
  return isNamedFor(MINTS, name) && !isGetter && !isSwitch;
}

/** Tries every function that takes an address and an amount, and goes by what it does. */
export async function findMint(world: World, funding?: ContractCall): Promise<Minting> {
  const candidates = await tryCandidates(world, funding);
  const isExact = ({ credited, amount, template }: MintTrial): boolean =>
    amount === TRIAL_AMOUNT &&
    credited === amount &&
    takes(template, '$actor') &&
    takes(template, '$amount');
  const trials = candidates.flatMap((candidate) => candidate.trials);
  const refused = candidates.filter(
    ({ name, isDeclared, trials }) =>
      isDeclared && trials.length === 0 && !isInert(world.setup, name),
  );
  const role: Role<TokenBinding> = {
    bindings: [],
    unreached: refused.map(({ name, refusal }) => undriven('mint', name, refusal)),
  };
  for (const name of world.setup.target.interface.undeclared ?? []) {
    const reason = `${name} is exported and not declared: build the wasm with its whole interface`;
    if (isNamedFor(MINTS, name)) role.unreached.push({ name, reason });
  }
  for (const candidate of candidates) {
    const isFirst = role.bindings.every(({ isAuthorityOnly }) => isAuthorityOnly);
    const bound = bindMint(candidate, isFirst && !isInert(world.setup, candidate.name));
    if (!bound) continue;
    if (bound.binding) role.bindings.push(...(await formsOf(world, bound.binding, bound.trial)));
    if (bound.doubt) role.unreached.push({ name: candidate.name, reason: bound.doubt });
  }
  role.bindings.sort(
    (a, b) => Number(a.isAuthorityOnly ?? false) - Number(b.isAuthorityOnly ?? false),
  );
  return {
    funding: await firstRepeatable(
      world,
      trials.filter((trial) => isExact(trial) && !isCompound(trial)),
    ),
    role,
    refusals: refused.flatMap(({ refusal }) => refusal ?? []),
  };
}

async function tryCandidates(world: World, funding?: ContractCall): Promise<MintCandidate[]> {
  const { setup } = world;
  const configured = listedCalls(setup.plan.mint);
  const stated = [...(funding ? [funding] : []), ...configured];
  const rank = (declared: Signature): number =>
    declared.name === 'mint' ? 0 : isNamedLikeAMint(declared) ? 1 : 2;
  const functions = spareFunctions(setup).sort((left, right) => rank(left) - rank(right));
  const candidates: MintCandidate[] = [];
  let budget = MAX_TEMPLATES;
  for (const declared of functions) {
    const { name } = declared;
    const isOwn = ({ call, on }: ContractCall): boolean => call === name && on === undefined;
    const isConfigured = configured.some(isOwn);
    const isDeclared = isConfigured || (rank(declared) < 2 && !isInitializer(name));
    const guessed = isInitializer(name) ? [] : amountTemplates(setup, declared);
    const candidate: MintCandidate = { name, isDeclared, isConfigured, trials: [] };
    const tryEach = async (templates: ContractCall[]): Promise<void> => {
      for (const template of templates) {
        const result = await tryMint(
          world,
          template,
          isDeclared ? AMOUNTS : AMOUNTS_OF_ANY_FUNCTION,
        );
        if (result instanceof RefusedStep) candidate.refusal ??= result;
        else if (result)
          candidate.trials.push(isDeclared ? await inItsUnit(world, result) : result);
      }
    };
    await tryEach([
      ...stated.filter(isOwn),
      ...(isDeclared ? guessed : guessed.slice(0, Math.max(budget, 0))),
    ]);
    budget -= guessed.length;
    if (isDeclared && candidate.trials.length === 0) {
      await tryEach(partialTemplates(setup, declared));
      // That it accepts an amount of zero does not bring it within reach.
      if (guessed.length > 0)
        candidate.trials = candidate.trials.filter(({ createsFunds }) => createsFunds);
    }
    candidates.push(candidate);
  }
  return candidates;
}

/** A mint that takes a finer unit than the token's rounds a small amount down to nothing. */
async function inItsUnit(world: World, small: MintTrial): Promise<MintTrial> {
  const large =
    small.credited === 0n ? await tryMint(world, small.template, [10n ** 18n]) : undefined;
  if (large === undefined || large instanceof RefusedStep) return small;
  return large.credited > 0n && large.credited < large.amount ? large : small;
}

/** A faucet that pays once, or a fixed sum, cannot fund a fixture. */
async function firstRepeatable(
  base: World,
  trials: readonly MintTrial[],
): Promise<ContractCall | undefined> {
  for (const { template } of trials) {
    const world = await base.fork();
    const [holder, recipient] = [world.addressOf(HOLDER), world.addressOf(RECIPIENT)];
    await tryCall(world, template, { $actor: address(holder), $amount: integer(TRIAL_AMOUNT) });
    const second = await tryCall(world, template, {
      $actor: address(recipient),
      $amount: integer(7),
    });
    // A refusal may be a cap, which a smaller fixture stays under.
    if (!wasAccepted(second) || (await balanceOf(world, recipient)) === 7n) return template;
  }
  return undefined;
}
