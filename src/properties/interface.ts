import { CONSTRUCTOR, type ContractInterface } from '../contract/interface.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { InterfaceCheck } from '../model/result.js';
import { describeFunction, type Signature } from '../model/signature.js';
import { describeType, isAddressType, type ValueType } from '../model/value-type.js';
import { decide } from './judge.js';

/** A missing function aborts like a panic, so the interface is judged before anything is called. */
export function judgeInterface(
  methods: readonly Method[],
  { functions }: ContractInterface,
): InterfaceCheck[] {
  return methods.flatMap((method) => {
    const declared = functions.get(method.name);
    if (
      method.found_by_setup ||
      method.extension ||
      (!declared && method.requirement === 'optional')
    )
      return [];
    return judgeMethod(method, declared).map((check) => ({ ...check, method: method.name }));
  });
}

/** Only a wasm that no network would take has this check. */
export function judgeSize(bytes: number, limit: number): InterfaceCheck[] {
  if (bytes <= limit) return [];
  const check = decide(
    {
      rule: 'wasm-is-deployable',
      category: 'interface',
      tier: 'spec',
      requirement:
        'The wasm is small enough for mainnet. `stellar contract optimize` makes it smaller.',
    },
    {
      holds: false,
      subject: 'the wasm',
      expected: `at most ${limit} bytes`,
      actual: `${bytes} bytes`,
    },
  );
  return [{ ...check, method: CONSTRUCTOR }];
}

function judgeMethod(
  method: Method,
  declared: Signature | undefined,
): Omit<InterfaceCheck, 'method'>[] {
  const source = {
    rule: `${method.id}-signature`,
    category: 'interface',
    tier: method.tier,
  } as const;
  const signature = describeFunction(method);
  const shown = {
    subject: method.name,
    actual: declared
      ? [describeFunction(declared), method.misfit ?? []].flat().join(', where ')
      : 'no such function',
  };
  if (method.requirement === 'forbidden') {
    const requirement = `The contract has no ${method.name}.`;
    return [
      decide(
        { ...source, requirement },
        { ...shown, holds: !declared, expected: 'no such function' },
      ),
    ];
  }
  const holds = hasItsSignature(method, declared);
  const checks = [
    decide(
      { ...source, requirement: `The contract has ${signature}.` },
      { ...shown, holds, expected: signature },
    ),
  ];
  if (declared && holds && method.args.some(({ type }) => isMuxed(type))) {
    checks.push(
      decide(
        {
          ...source,
          rule: `${method.id}-takes-muxed`,
          tier: 'interop',
          requirement: `${method.name} takes a muxed address.`,
        },
        {
          ...shown,
          holds: method.args.every((arg, i) => !isMuxed(arg.type) || takesMuxed(declared, i)),
          expected: signature,
        },
      ),
    );
  }
  return checks;
}

export function takesItsArguments(method: Method, declared: Signature | undefined): boolean {
  return (
    method.misfit === undefined &&
    declared?.args.length === method.args.length &&
    declared.args.every(({ type }, i) => {
      const wanted = method.args[i]?.type ?? type;
      return (isAddressType(type) && isAddressType(wanted)) || agrees(type, wanted);
    })
  );
}

export function hasItsSignature(method: Method, declared: Signature | undefined): boolean {
  const type = method.returns;
  return (
    declared !== undefined &&
    takesItsArguments(method, declared) &&
    agrees(declared.returns, type.kind === 'result' ? type.ok : type)
  );
}

export function takesMuxed(declared: Signature, position: number): boolean {
  const type = declared.args[position]?.type;
  return type !== undefined && (isMuxed(type) || isOpaque(type));
}

function isMuxed(type: ValueType): boolean {
  return describeType(type) === 'muxed_address';
}

/** A `Val`, or a type's alias, says nothing of the values, so only the calls can tell. */
export function isOpaque(type: ValueType): boolean {
  return type.kind === 'custom' || describeType(type) === 'val';
}

function agrees(declared: ValueType, wanted: ValueType): boolean {
  return (
    describeType(declared) === describeType(wanted) ||
    isOpaque(declared) ||
    describeType(wanted) === 'val'
  );
}

/**
 * It has all of the profile's required functions by name, or a third of them by signature. So one
 * that lacks some is still held to it, and an NFT, which shares only names, is not.
 */
export function plainlyImplements(
  { functions, undeclared = [] }: Pick<ContractInterface, 'functions' | 'undeclared'>,
  { methods }: Pick<Profile, 'methods'>,
): boolean {
  const required = methods.filter(({ requirement }) => requirement === 'required');
  if (required.every(({ name }) => functions.has(name) || undeclared.includes(name))) return true;
  const found = required.filter((method) => hasItsSignature(method, functions.get(method.name)));
  return found.length >= required.length / 3;
}
