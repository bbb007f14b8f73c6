// Each function returns EVM code as bare hex. Statements leave the stack as they found it.

const CALLS = { CALL: 'f1', CALLCODE: 'f2', DELEGATECALL: 'f4', STATICCALL: 'fa' };
export const CALL_KINDS = Object.keys(CALLS);
const [ADD, ISZERO, POP, MLOAD, MSTORE] = ['01', '15', '50', '51', '52'];
const [JUMPI, PC, JUMPDEST] = ['57', '58', '5b'];

const byte = (value) => value.toString(16).padStart(2, '0');
const sizeOf = (code) => code.length / 2;

/** An operand is a number, an address, or code that leaves one value on the stack. */
function push(operand) {
  if (operand.code !== undefined) return operand.code;
  const digits = BigInt(operand).toString(16);
  const bytes = Math.ceil(digits.length / 2);
  return byte(0x5f + bytes) + digits.padStart(bytes * 2, '0');
}

const op = (opcode, ...operands) => operands.toReversed().map(push).join('') + opcode;

function toMemory(code) {
  const words = code.match(/.{1,64}/g) ?? [];
  return words.map((word, i) => op(MSTORE, i * 32, `0x${word.padEnd(64, '0')}`)).join('');
}

export const SELF = { code: '30' };
export const INPUT_SIZE = { code: '36' };
export const sload = (slot) => ({ code: op('54', slot) });
export const tload = (slot) => ({ code: op('5c', slot) });
export const plus = (left, right) => ({ code: op(ADD, left, right) });

/** Runs `init`, with CREATE2 if there is a salt. Its value is the new address, or 0. */
export function created(init, { value = 0, salt } = {}) {
  const operands = [value, 0, sizeOf(init)];
  const creation = salt === undefined ? op('f0', ...operands) : op('f5', ...operands, salt);
  return { code: toMemory(init) + creation };
}

export const STOP = '00';
export const INVALID = 'fe';
export const REVERT = op('fd', 0, 0);
/** Touches more memory than any gas limit pays for. */
export const EXHAUST_GAS = op(MLOAD, 2 ** 32) + POP;
export const sstore = (slot, value) => op('55', slot, value);
export const tstore = (slot, value) => op('5d', slot, value);
export const selfdestruct = (beneficiary) => op('ff', beneficiary);
export const create = (init, options) => push(created(init, options)) + POP;
/** Ends init code, leaving `runtime` as the account's code. */
export const deploy = (runtime) => toMemory(runtime) + op('f3', 0, sizeOf(runtime));

export function call(to, { kind = 'CALL', value = 0, gas = 200_000, inputSize = 0 } = {}) {
  const sent = kind === 'CALL' || kind === 'CALLCODE' ? [value] : [];
  return op(CALLS[kind], gas, to, ...sent, 0, inputSize, 0, 0) + POP;
}

/** Jumps relative to PC, so that the result can stand anywhere in a program. */
export function when(condition, body) {
  const distance = (sizeOf(body) + 6).toString(16).padStart(4, '0');
  return `${op(ISZERO, condition)}${PC}61${distance}${ADD}${JUMPI}${body}${JUMPDEST}`;
}
