// Calls the profile's methods on a contract, whatever the contract names them.
import type { SignedResult } from '../ledger/ledger.js';
import type { Signing } from '../ledger/signing.js';
import type { Call, Refused } from '../model/call.js';
import type { Method } from '../model/method.js';
import { isUnknown, unknown, type Reading, type Unknown } from '../model/reading.js';
import type { Signature } from '../model/signature.js';
import { describeType } from '../model/value-type.js';
import { addressesIn, describeCall, type Value } from '../model/value.js';
import { hasItsSignature, takesItsArguments, takesMuxed } from '../properties/interface.js';
import { describeRefusal, excuseFor } from '../properties/refusal.js';
import { bindingOf } from './plan.js';
import type { Target } from './target.js';
import type { Setup, World } from './world.js';

/** No other id has a space, so no rule of the profile takes it for its own. */
export function ownId(name: string): string {
  return `function ${name}`;
}

/** A function of the wasm, of which the profile says nothing. */
export function ownMethod(declared: Signature, target: Target): Method {
  const isInert =
    target.kind === 'wasm'
      ? target.inert.includes(declared.name)
      : describeType(declared.returns) !== 'void';
  return {
    ...declared,
    id: ownId(declared.name),
    requirement: 'optional',
    tier: 'spec',
    mutability: isInert ? 'readonly' : 'mutating',
    events: [],
    isOwn: true,
  };
}

/** Why the contract has no such method to call, or undefined where it has. */
export function absenceOf(method: Method, setup: Setup): Unknown | undefined {
  if (method.found_by_setup) {
    return bindingOf(method, setup)
      ? undefined
      : unknown('not_applicable', `set-up found no ${method.name} function`);
  }
  const declared = setup.target.interface.functions.get(method.name);
  const returnsNothing = describeType(method.returns) === 'void';
  if ((returnsNothing ? takesItsArguments : hasItsSignature)(method, declared)) return undefined;
  if (!declared) return unknown('not_applicable', `the contract has no ${method.name}`);
  return method.extension
    ? unknown(
        'not_applicable',
        `the contract's ${method.name} is another function than the profile's`,
      )
    : unknown('undecided', `${method.name} has another signature`, method.name);
}

export function callOf(world: World, method: Method, args: Value[]): Call | Unknown {
  const { setup } = world;
  const absence = absenceOf(method, setup);
  if (absence) return absence;
  const binding = bindingOf(method, setup);
  if (binding) return setup.family.callInRole(world, binding, args, method);
  const declared = setup.target.interface.functions.get(method.name);
  const isRefusedMuxed = (arg: Value, i: number): boolean =>
    arg.kind === 'address' &&
    arg.muxedId !== undefined &&
    declared !== undefined &&
    !takesMuxed(declared, i);
  if (args.some(isRefusedMuxed)) {
    return unknown(
      'not_applicable',
      `${method.name} takes no muxed address: see ${method.id}-takes-muxed`,
    );
  }
  return { contract: world.contract, name: method.name, args };
}

export async function readMethod(world: World, method: Method, args: Value[]): Promise<Reading> {
  const call = callOf(world, method, args);
  if (isUnknown(call)) return call;
  const result = await world.ledger.read(call);
  if (result.kind === 'returned') return result.value;
  const reading = unreadable(
    describeCall(call.name, args, world.names),
    result,
    world.setup.target.interface.errors,
    method.name,
    method,
  );
  const isFree =
    reading.blockedBy !== undefined && freedomToRefuse(world, method, call) !== undefined;
  return isFree ? unknown('not_applicable', reading.reason) : reading;
}

export function unreadable(
  shown: string,
  refusal: Refused,
  errorNames: ReadonlyMap<number, string[]>,
  blockedBy: string | undefined,
  method?: Method,
): Unknown {
  const excuse = excuseFor(refusal, method);
  if (excuse) return unknown('undecided', `${shown} could not be read: ${excuse}`);
  const reason = `${shown} was refused with ${describeRefusal(refusal, errorNames)}`;
  return { ...unknown('undecided', reason, blockedBy), isRefusal: true };
}

export async function invokeMethod(
  world: World,
  method: Method,
  call: Call,
  signing: Signing,
): Promise<SignedResult> {
  const result = await world.invoke(call, signing);
  if (result.kind === 'returned') await world.setup.family.onAccepted(world, method, call, result);
  return result;
}

export function isClosed({ isBare, setup }: World): boolean {
  return isBare || setup.isEarly === true;
}

/** Why the contract is free to refuse this call, however it is signed. Undefined where it is not. */
export function freedomToRefuse(world: World, method: Method, { args }: Call): string | undefined {
  if (isClosed(world)) return 'the contract may refuse anything until it is set up and open';
  const inRole = method.found_by_setup && world.setup.family.freedomInRole(world, method);
  if (inRole) return inRole;
  const namesItself = args.flatMap(addressesIn).includes(world.contract);
  return namesItself && method.mutability === 'mutating'
    ? 'the contract may refuse to be a party itself'
    : undefined;
}
