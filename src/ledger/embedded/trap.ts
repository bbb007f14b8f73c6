// What the last tests before a trap say of its cause. host/src/traps.rs gathers them.
import type { HostTest } from './host.js';

export interface TrapCause {
  /** In the wasm, of the branch that led to it. Two panics differ at least in this. */
  offset?: number;
  /** Each true, oldest first. */
  facts: string[];
}

const MAX_FACTS = 3;
const U32_TAG = 4n;

/** By a value's tag, in its small form and as an object. */
const TYPES: Record<string, number[]> = {
  'a bool': [0, 1],
  void: [2],
  'an error': [3],
  'a u32': [4],
  'an i32': [5],
  'a u64': [6, 64],
  'an i64': [7, 65],
  'a timepoint': [8, 66],
  'a duration': [9, 67],
  'a u128': [10, 68],
  'an i128': [11, 69],
  'a u256': [12, 70],
  'an i256': [13, 71],
  'a symbol': [14, 74],
  bytes: [72],
  'a string': [73],
  'a vec': [75],
  'a map': [76],
  'an address': [77, 78],
};

function typeOf(tag: string): string | undefined {
  return Object.entries(TYPES).find(([, tags]) => tags.includes(Number(tag)))?.[0];
}

/** The host converts a value between a test of its type and a test of the outcome. */
function sinceTheLastStep(tests: readonly HostTest[]): HostTest[] {
  const isOver = ({ test, left, right }: HostTest, i: number): boolean => {
    const before = tests.slice(0, i).findLast((one) => one.test !== 'branch');
    const isOfAType = test === 'type' || (before?.test === 'type' && before.left === left);
    return test === 'step' || (isOfAType && left === right);
  };
  return tests.slice(tests.findLastIndex(isOver) + 1);
}

const OPPOSITES = { '<': '>=', '>=': '<', '>': '<=', '<=': '>', '==': '!=' } as const;

function relationOf(test: keyof typeof OPPOSITES, a: bigint, b: bigint): string {
  const holds = { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b, '==': a === b }[test];
  const relation = holds ? test : OPPOSITES[test];
  return a === b ? relation : a < b ? '<' : '>';
}

function wrongTypeIn({ test, left, right }: HostTest): string | undefined {
  const [found, wanted] = test === 'type' ? [typeOf(left), typeOf(right)] : [];
  // A test for void only asks whether an option is empty.
  const isWrong = found && wanted && found !== wanted && !['void', 'an error'].includes(wanted);
  return isWrong ? `a value is ${found} where ${wanted} is wanted` : undefined;
}

/** The host hands a u32 over in the high half of a word, and the compiler compares it there. */
function unpacked(a: bigint, b: bigint): [bigint, bigint] {
  const isPacked = (word: bigint): boolean =>
    word >> 32n > 0n && [0n, U32_TAG, 0xffffffffn].includes(BigInt.asUintN(32, word));
  return isPacked(a) && isPacked(b) ? [a >> 32n, b >> 32n] : [a, b];
}

function factOf({ test, left, right }: HostTest): string | [] {
  const [a, b] = unpacked(BigInt(left), BigInt(right));
  if (test === 'overflow') return a < 0n ? 'an addition or a subtraction overflowed' : [];
  if (test === 'zero') return a === 0n ? 'a number, such as a divisor, is zero' : [];
  if (test === 'step' || test === 'branch' || test === 'multiply' || test === 'type') return [];
  // Flags and the high words of small numbers tell nothing else.
  if ([a, b].every((n) => n >= -1n && n <= 1n))
    return a === -1n && test !== '==' ? 'a number is negative' : [];
  return `${a} ${relationOf(test, a, b)} ${b}`;
}

/** The tests that the last branch rests on. Where it only looks at a flag, those that may have set it. */
export function causeOfTrap(all: readonly HostTest[]): TrapCause {
  const tests = sinceTheLastStep(all);
  const end = tests.findLastIndex(({ test }) => test === 'branch');
  const start = tests.findLastIndex(({ test }, i) => test === 'branch' && i < end);
  const factsIn = (some: HostTest[]): string[] => [...new Set(some.flatMap(factOf))];
  const deciding = factsIn(tests.slice(start + 1));
  const isAfterProduct = tests.some(({ test }) => test === 'multiply');
  const guess =
    tests.map(wrongTypeIn).findLast(Boolean) ??
    (isAfterProduct ? 'a multiplication has probably overflowed' : undefined);
  const facts = deciding.length > 0 ? deciding : guess === undefined ? factsIn(tests) : [guess];
  return {
    offset: all.findLast(({ test }) => test === 'branch')?.offset,
    facts: facts.slice(-MAX_FACTS),
  };
}
