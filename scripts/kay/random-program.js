import fc from 'fast-check';

import { FORKS } from '../../examples/kay/evm/extract.js';
import * as evm from './bytecode.js';
import { A, AUTHORITY, authorization, B, C, D, scenario, SENDER, STRANGER } from './world.js';

const { constant, constantFrom, record, tuple } = fc;
const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const applied = (build, ...operands) => tuple(...operands).map((values) => build(...values));

const CONTRACTS = [A, B, C, D];
const SHA256_PRECOMPILE = 2;
const DELEGATIONS = [B, C].map(authorization);

// Few slots and values, so that writes collide and often restore what was there.
const slot = constantFrom(0, 1, 2, 2n ** 255n);
const small = constantFrom(0, 1, 2);
const amount = constantFrom(0, 0, 0, 1, 5, 1000);
const payee = constantFrom(...CONTRACTS, STRANGER, SENDER, AUTHORITY, SHA256_PRECOMPILE, evm.SELF);
const callOptions = record({
  kind: constantFrom('CALL', 'CALL', 'DELEGATECALL', ...evm.CALL_KINDS),
  value: amount,
  gas: constantFrom(3_000, 30_000, 120_000, 250_000, 400_000),
});

const ending = weighted(
  [8, constant(evm.STOP)],
  [3, constant(evm.REVERT)],
  [1, constant(evm.INVALID)],
  [1, constant(evm.EXHAUST_GAS)],
  [3, applied(evm.selfdestruct, payee)],
);

/** Statements that call `callees`, with creations nested `nesting` deep. */
function statements(hasTransient, callees, nesting) {
  const stored = weighted(
    [6, small],
    [2, slot.map((at) => evm.plus(evm.sload(at), 1))],
    [hasTransient ? 2 : 0, slot.map(evm.tload)],
  );
  const choices = [
    [20, applied(evm.sstore, slot, stored)],
    // Before CANCUN it is an invalid opcode, and too many would leave little else to see.
    [hasTransient ? 10 : 1, applied(evm.tstore, slot, small)],
    [
      callees.length > 0 ? 24 : 0,
      applied(evm.call, constantFrom(SENDER, ...callees, ...callees), callOptions),
    ],
    [4, applied(evm.call, payee, callOptions)],
    [3, applied(evm.when, slot.map(evm.sload), ending)],
  ];
  if (nesting > 0) {
    const init = initCode(hasTransient, callees, nesting - 1);
    const options = record({ value: amount, salt: constantFrom(undefined, 0, 1) });
    const creation = applied(evm.created, init, options);
    choices.push(
      [4, applied(evm.create, init, options)],
      [4, applied(evm.call, creation, callOptions)],
    );
  }
  const length = { minLength: 1, maxLength: nesting > 0 ? 6 : 2, size: 'max' };
  return fc.array(weighted(...choices), length).map((list) => list.join(''));
}

const followedBy = (first, second) => applied((a, b) => a + b, first, second);

function initCode(hasTransient, callees, nesting) {
  const body = statements(hasTransient, callees, nesting);
  return followedBy(body, weighted([2, followedBy(body, ending).map(evm.deploy)], [1, ending]));
}

function scenarios(fork) {
  const since = (first) => FORKS.indexOf(fork) >= FORKS.indexOf(first);
  const contract = (index) =>
    record({
      code: followedBy(statements(since('CANCUN'), CONTRACTS.slice(index + 1), 1), ending),
      balance: constantFrom(0, 7, 100),
      storage: record({ 0: small, 1: small }, { requiredKeys: [] }),
    });
  const init = initCode(since('CANCUN'), CONTRACTS, 1);
  const transaction = weighted(
    [30, constant({})],
    [4, init.map((code) => ({ to: undefined, data: `0x${code}` }))],
    [2, constant({ gas_limit: 60_000 })],
    [1, constantFrom({ nonce: 1 }, { gas_limit: 20_000 }, { value: 10 ** 10 })],
    [
      since('PRAGUE') ? 4 : 0,
      constantFrom(...DELEGATIONS).map((signed) => ({
        to: AUTHORITY,
        authorization_list: [signed],
      })),
    ],
  );
  const payment = record({ value: amount, gas_price: constantFrom(10, 11) });
  return record({
    fork: constant(fork),
    accounts: record(Object.fromEntries(CONTRACTS.map((at, index) => [at, contract(index)]))),
    transaction: applied((paid, rest) => ({ ...paid, ...rest }), payment, transaction),
  }).map(scenario);
}

const BY_FORK = FORKS.map(scenarios);

/** Four contracts and a transaction, the same for the same seed. Seeds take the forks in turn. */
export function randomProgram(seed) {
  return fc.sample(BY_FORK[seed % FORKS.length], { seed, numRuns: 1, unbiased: true })[0];
}
