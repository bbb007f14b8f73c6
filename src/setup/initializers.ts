import { CONSTRUCTOR } from '../contract/interface.js';
import type { RefusedStep } from '../execute/obstacle.js';
import type { Role } from '../execute/plan.js';
import { hasAnInstance } from '../execute/target.js';
import type { Setup, World } from '../execute/world.js';
import type { Ledger } from '../ledger/ledger.js';
import { isRecord, type Argument, type Arguments, type ContractCall } from '../model/config.js';
import type { Signature } from '../model/signature.js';
import { describeType, isAddressType } from '../model/value-type.js';
import { ADMIN } from '../model/vector.js';
import { callWith, isAuthority, isInert, isNamedFor, spareFunctions } from './candidates.js';
import { construct } from './deployment.js';
import { guessArguments, STYLES } from './styles.js';
import { acceptsAStranger, tryCall, undriven, wasAccepted } from './trial.js';

// What a stranger might call to initialize the contract again, and what would show that it worked.

const INITIALIZES =
  /(^|_)(re_?)?(init|initiali[sz]e|set_?up|bootstrap|constructor|instantiate)\d*(_|$)/;
const MAX_PRIVILEGES = 6;

/** Each initializer as set-up called it, and with any other arguments that a stranger gets through. */
export async function findInitializers(world: World, blank: Ledger): Promise<Role> {
  const { setup } = world;
  const { functions, types } = setup.target.interface;
  const steps = setup.plan.after_deploy.filter(({ on }) => on === undefined);
  const named = spareFunctions(setup).filter(
    ({ name }) => isNamedFor(INITIALIZES, name) || name === 'set_up',
  );
  const isConstructed =
    functions.has(CONSTRUCTOR) || hasAnInstance(setup.target) || setup.target.kind === 'asset';
  // With nothing else to initialize the contract, set-up's first call did.
  const found =
    named.length > 0 || isConstructed
      ? named
      : spareFunctions(setup).filter(({ name }) => name === steps[0]?.call);
  const usedOf = ({ name }: Signature): ContractCall[] =>
    steps.filter(({ call }) => call === name).slice(0, 1);
  found.sort((a, b) => usedOf(b).length - usedOf(a).length || a.name.length - b.name.length);

  const role: Role = { bindings: [], unreached: [] };
  for (const declared of found) {
    const { name, args } = declared;
    const guesses = distinct(
      STYLES.map((style) => ({ call: name, args: guessArguments(args, { types, style }) })),
    );
    const answers = await inTurn(guesses, (guess) => acceptsAStranger(world, guess));
    const asAdmin = await inTurn(guesses, (guess) => acceptsAStranger(world, guess, ADMIN));
    const open = guesses.filter((_, i) => answers[i] === true || asAdmin[i]);
    const templates = [...usedOf(declared), ...open.slice(0, 1), ...open.slice(-1)];
    if (templates.length === 0) {
      // Refused after a constructor, or accepted on a fresh contract, it is guarded.
      const outcomes = isConstructed ? [] : await firstCalls(world, blank, guesses);
      const guarded = guesses.find((_, i) =>
        isConstructed ? answers[i] === false : outcomes[i] === true,
      );
      if (guarded) templates.push(guarded);
      else if (!isInert(setup, name))
        role.unreached.push(
          undriven(
            'after_deploy',
            name,
            outcomes.find((outcome) => typeof outcome === 'object'),
          ),
        );
    }
    role.bindings.push(
      ...distinct(templates.map((item) => labelled(item, declared))).map((template) => ({
        template,
      })),
    );
  }
  return role;
}

/** Whether the admin gets each call through, before set-up or after it. */
async function firstCalls(
  world: World,
  blank: Ledger,
  guesses: readonly ContractCall[],
): Promise<(true | RefusedStep | undefined)[]> {
  const fresh = await construct(world.setup, await blank.fork());
  return inTurn(guesses, async (guess) => {
    const first = await tryCall(await fresh.fork(), guess);
    return wasAccepted(first) || wasAccepted(await tryCall(await world.fork(), guess)) || first;
  });
}

/** With a label in place of its name and symbol. */
function labelled(
  { call, args = {} }: ContractCall,
  { args: parameters }: Signature,
): ContractCall {
  const given: Arguments = parameters.map(({ name, type }, i): Argument => {
    const value = (isRecord(args) ? args[name] : args[i]) ?? null;
    return /name|symbol/.test(name) && describeType(type) === 'string' ? '$label' : value;
  });
  return {
    call,
    args: Object.fromEntries(parameters.map(({ name }, i) => [name, given[i] ?? null])),
  };
}

/** The functions that ask the admin and refuse a stranger, by which a change of admin shows. */
export async function findPrivileges(world: World, roles: Setup['roles']): Promise<Role> {
  const { setup } = world;
  const taken = Object.values(roles).flatMap(({ bindings }) =>
    bindings.map(({ template }) => template.call),
  );
  const isAboutControl = ({ name }: Signature): number => Number(/admin|owner|upgrade/.test(name));
  const functions = spareFunctions(setup)
    .filter(({ name }) => !taken.includes(name))
    .sort((a, b) => isAboutControl(b) - isAboutControl(a));
  const role: Role = { bindings: [], unreached: [] };
  for (const declared of roles.initialize?.bindings.length ? functions : []) {
    // An admin who is asked as the owner of an account, and not as the admin, shows nothing.
    const given = declared.args.flatMap(({ name, type }): [string, Argument][] => {
      if (isAddressType(type) && !isAuthority(name)) return [[name, '$self']];
      return describeType(type) === 'bytes_n<32>' ? [[name, setup.target.subject.sha256]] : [];
    });
    const template = callWith(setup, declared, Object.fromEntries(given));
    const result = await tryCall(await world.fork(), template);
    const asksTheAdmin =
      wasAccepted(result) && result.asked.some(({ address }) => address === world.addressOf(ADMIN));
    if (asksTheAdmin && !(await acceptsAStranger(world, template)))
      role.bindings.push({ template, isAuthorityOnly: true });
    if (role.bindings.length === MAX_PRIVILEGES) break;
  }
  return role;
}

function distinct(calls: readonly ContractCall[]): ContractCall[] {
  return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
}

async function inTurn<Result>(
  calls: readonly ContractCall[],
  make: (call: ContractCall) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const call of calls) results.push(await make(call));
  return results;
}
