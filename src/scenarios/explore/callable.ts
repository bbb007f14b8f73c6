// What a search calls. Each method is listed as many times as it is to be likely.
import { callableIn } from '../../contract/interface.js';
import { absenceOf, ownMethod } from '../../execute/methods.js';
import type { Setup } from '../../execute/world.js';
import type { Waiver } from '../../model/waiver.js';
import { reachRule } from '../../model/ids.js';
import type { Method } from '../../model/method.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { isFullyDeclared } from '../../values/generate.js';

/** A mutating method is drawn this many times as often as a getter. */
const MUTATING_WEIGHT = 8;

function weighted(methods: readonly Method[], weightOf: (method: Method) => number): Method[] {
  return methods.flatMap((method) => Array<Method>(weightOf(method)).fill(method));
}

function canGenerate({ args }: Method, { target }: Setup): boolean {
  return args.every(({ type }) => isFullyDeclared(type, target.interface.types));
}

function profileMethodsOf(setup: Setup): Method[] {
  const methods = setup.profile.methods.filter(
    (method) =>
      method.requirement !== 'forbidden' &&
      !absenceOf(method, setup) &&
      // No rule says what the contract's own functions do.
      method.found_by_setup !== 'govern' &&
      method.found_by_setup !== 'other' &&
      canGenerate(method, setup),
  );
  return weighted(methods, ({ mutability, found_by_setup: role }) =>
    mutability === 'readonly' ? 1 : MUTATING_WEIGHT / (role ? 2 : 1),
  );
}

/** Those that the checks name, and every other that can change the state in which they are called. */
function checkedAmong(functions: readonly Method[], { profile: { checks } }: Setup): Method[] {
  if (checks.length === 0) return [];
  const isChecked = ({ name }: Method): boolean => checks.some((check) => check.function === name);
  const methods = functions.filter(
    (method) => isChecked(method) || method.mutability === 'mutating',
  );
  const checked = methods.filter(isChecked).length;
  return weighted(methods, (method) =>
    isChecked(method) ? Math.ceil(methods.length / checked) : 1,
  );
}

/** The profile's methods, among every function that is none of them. */
function mixed(
  ofProfile: readonly Method[],
  functions: readonly Method[],
  { roles }: Setup,
): Method[] {
  const described = ofProfile.flatMap(({ name, found_by_setup: role }) =>
    role ? (roles[role]?.bindings.map(({ template }) => template.call) ?? []) : name,
  );
  const others = functions.filter(({ name }) => !described.includes(name));
  if (others.length === 0) return [];
  return [
    ...ofProfile,
    ...weighted(others, ({ mutability }) => (mutability === 'readonly' ? 1 : MUTATING_WEIGHT)),
  ];
}

export interface Repertoire {
  /** A fresh walk keeps to one of them. */
  lists: Method[][];
  byId: ReadonlyMap<string, Method>;
}

function repertoireOf(setup: Setup, listsOf: (functions: Method[]) => Method[][]): Repertoire {
  const functions = callableIn(setup.target.interface).map((declared) =>
    ownMethod(declared, setup.target),
  );
  const lists = listsOf(functions).filter((methods) => methods.length > 0);
  return {
    lists,
    byId: new Map([...functions, ...lists.flat()].map((method) => [method.id, method])),
  };
}

export function everyFunctionOf({ setup, isForSafety }: FoundSetup): Repertoire {
  const ofProfile = isForSafety ? [] : profileMethodsOf(setup);
  return repertoireOf(setup, (functions) => [
    ofProfile,
    mixed(ofProfile, functions, setup),
    checkedAmong(functions, setup),
  ]);
}

export function checkedFunctionsOf(setup: Setup): Repertoire {
  return repertoireOf(setup, (functions) => [checkedAmong(functions, setup)]);
}

/** What the contract has, or must have, and no generated call can reach. */
export function gapsOf(setup: Setup, waivers: readonly Waiver[]): string[] {
  const { methods } = setup.profile;
  const missing = methods
    .filter(({ requirement }) => requirement === 'required')
    .flatMap((method) => {
      const absence = absenceOf(method, setup);
      if (absence) return absence.reason;
      return canGenerate(method, setup) ? [] : `no arguments can be made for ${method.name}`;
    });
  const unreached = methods
    .flatMap(({ found_by_setup: role }) => (role && setup.roles[role]?.unreached) ?? [])
    .filter(({ name }) => !waivers.some(({ rule }) => rule === reachRule(name)));
  return [...missing, ...unreached.map(({ reason }) => reason)];
}
