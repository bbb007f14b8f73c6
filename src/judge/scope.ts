import type { ResourceSet } from '../model/expression.js';
import { fixtureMethods, type FixtureMethods } from '../model/fixture-methods.js';
import {
  unknown,
  type Observation,
  type Probe,
  type Reading,
  type Setting,
  type Snapshot,
  type Unknown,
} from '../model/observation.js';
import type { Profile } from '../model/profile.js';
import { address, describeCall, spell } from '../model/value.js';

/** One moment, in which expressions are evaluated. */
export interface Scope {
  setting: Setting;
  look(probe: Probe): Reading;
  /** What `resource_member` stands for. */
  member?: Probe;
}

export interface Moments {
  before: Scope;
  after: Scope;
}

export function probeId(probe: Probe): string {
  const { kind, method, args } = probe;
  return (probe.id ??= `${kind} ${method.name} ${args.map((arg) => spell(arg)).join()}`);
}

export function describeProbe({ kind, method, args }: Probe, setting: Setting): string {
  const call = describeCall(method.name, args, setting.names);
  return kind === 'expiry' ? `the expiry of ${call}` : call;
}

export function scopeOf(setting: Setting, snapshot: Snapshot): Scope {
  return {
    setting,
    look: (probe) =>
      snapshot.get(probeId(probe))?.reading ??
      unknown('undecided', `${describeProbe(probe, setting)} was not observed`),
  };
}

export function momentsOf(observation: Observation): Moments {
  const before = scopeOf(observation, observation.before);
  const after = scopeOf(observation, observation.after);
  // A getter that answered before the call and refuses after it was broken by the call.
  const look = (probe: Probe): Reading => {
    const reading = after.look(probe);
    const wasBroken =
      reading.kind === 'unknown' &&
      reading.blockedBy !== undefined &&
      before.look(probe).kind !== 'unknown';
    return wasBroken ? unknown('failed', reading.reason) : reading;
  };
  return { before, after: { ...after, look } };
}

const methodsByProfile = new WeakMap<Profile, FixtureMethods>();

export function resourceMethods(profile: Profile): FixtureMethods {
  const methods = methodsByProfile.get(profile) ?? fixtureMethods(profile.methods);
  methodsByProfile.set(profile, methods);
  return methods;
}

/** By `holders`, which every copy of one call's setting shares. */
const membersByHolders = new WeakMap<object, Partial<Record<ResourceSet, Probe[] | Unknown>>>();

export function membersOf(set: ResourceSet, setting: Setting): Probe[] | Unknown {
  const members = membersByHolders.get(setting.holders) ?? {};
  membersByHolders.set(setting.holders, members);
  return (members[set] ??= listMembers(set, setting));
}

function listMembers(set: ResourceSet, setting: Setting): Probe[] | Unknown {
  const { balance, allowance } = resourceMethods(setting.profile);
  const method = set === 'balances' ? balance : allowance;
  if (!method) return unknown('not_applicable', `the profile has no method that reads ${set}`);
  if (set === 'balances') {
    return setting.holders.map((holder) => ({ kind: 'read', method, args: [address(holder)] }));
  }
  const actors = setting.vector.fixtures.actors.map(({ name }) =>
    address(setting.actors.get(name) ?? ''),
  );
  return actors.flatMap((from) =>
    actors.map((spender): Probe => ({ kind: 'read', method, args: [from, spender] })),
  );
}
