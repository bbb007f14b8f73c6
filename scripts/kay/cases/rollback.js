import { call, EXHAUST_GAS, INPUT_SIZE, INVALID, REVERT, sstore, STOP, when } from '../bytecode.js';
import { A, authorization, B, C, D, SENDER, STRANGER } from '../world.js';
import { delta, revert, setBalance, setNonce, store } from '../written.js';

const DELEGATE = { kind: 'DELEGATECALL' };

export default [
  {
    catches:
      "ignoring FRAME_REVERT, or letting it reach the caller: the callee's write goes, the caller's before and after stay",
    fork: 'LONDON',
    accounts: { [A]: sstore(1, 1) + call(B) + sstore(2, 2), [B]: sstore(1, 9) + REVERT },
  },
  {
    catches:
      "restoring a slot to its pre-state on revert, when the caller's earlier write is what must return",
    fork: 'SHANGHAI',
    accounts: {
      [A]: { code: sstore(1, 2) + call(B, DELEGATE), storage: { 1: 1 } },
      [B]: sstore(1, 3) + REVERT,
    },
  },
  {
    catches:
      'undoing only the events at the reverted depth: a call that succeeded goes with its parent',
    fork: 'CANCUN',
    accounts: {
      [A]: sstore(1, 1) + call(B),
      [B]: sstore(1, 2) + call(C) + sstore(2, 2) + REVERT,
      [C]: sstore(1, 3),
    },
  },
  {
    catches:
      'undoing every earlier event at the reverted depth: the first of two sibling calls succeeded, and stays',
    fork: 'PRAGUE',
    accounts: {
      [A]: sstore(1, 1) + call(B) + call(C),
      [B]: sstore(1, 2),
      [C]: sstore(1, 3) + REVERT,
    },
  },
  {
    catches:
      'treating a depth as dead once it has reverted: the next sibling call succeeds, with no event between the two',
    level: 'SHOULD',
    fork: 'OSAKA',
    accounts: {
      [A]: sstore(1, 1) + call(B) + call(C),
      [B]: sstore(1, 2) + REVERT,
      [C]: sstore(1, 3),
    },
  },
  {
    catches:
      'keeping one checkpoint and not a stack: three frames write one slot, and the inner two revert in turn',
    fork: 'LONDON',
    accounts: {
      [A]: sstore(1, 1) + call(B, DELEGATE),
      [B]: sstore(1, 2) + call(C, DELEGATE) + REVERT,
      [C]: sstore(1, 3) + REVERT,
    },
  },
  {
    catches:
      'undoing a frame oldest write first, which leaves the first of its two writes to a slot in place',
    fork: 'CANCUN',
    accounts: { [A]: sstore(1, 1) + call(B), [B]: sstore(1, 2) + sstore(1, 3) + REVERT },
  },
  {
    catches:
      'undoing storage alone, or only the account that FRAME_REVERT names: a payment to a third account goes too',
    fork: 'SHANGHAI',
    accounts: {
      [A]: { code: call(B, { value: 30 }), balance: 50 },
      [B]: call(STRANGER, { value: 10 }) + REVERT,
    },
    transaction: { value: 1 },
  },
  {
    catches:
      'culling before rolling back: a re-entrant call returns a slot to its pre-state value, then reverts',
    fork: 'PRAGUE',
    accounts: {
      [A]: {
        code: when(INPUT_SIZE, sstore(1, 1) + STOP) + sstore(1, 2) + call(B),
        storage: { 1: 1 },
      },
      [B]: sstore(1, 5) + call(A, { inputSize: 1 }) + REVERT,
    },
  },
  {
    catches:
      "losing the billing of a reverted transaction: the nonce, the fee and the fee recipient's tip stay, the value and the write go",
    fork: 'LONDON',
    accounts: { [A]: sstore(1, 1) + REVERT },
    transaction: { value: 100, gas_price: 12 },
  },
  {
    catches:
      'rolling back on Revert only: an invalid opcode halts the transaction, and no refund follows its FRAME_REVERT',
    fork: 'CANCUN',
    accounts: { [A]: sstore(1, 1) + INVALID },
  },
  {
    catches:
      'opening only the frame that an event names: two frames write nothing before the third does, and the second runs out of gas',
    level: 'SHOULD',
    fork: 'OSAKA',
    accounts: {
      [A]: call(B) + call(D),
      [B]: call(C, { gas: 50_000 }) + EXHAUST_GAS,
      [C]: sstore(1, 1),
      [D]: sstore(1, 2),
    },
    transaction: { gas_limit: 400_000 },
  },
  {
    catches:
      'popping the caller when a frame that wrote nothing reverts: a STATICCALL halts at its first SSTORE',
    level: 'SHOULD',
    fork: 'SHANGHAI',
    accounts: { [A]: sstore(1, 1) + call(B, { kind: 'STATICCALL' }), [B]: sstore(1, 2) },
  },
  {
    catches:
      "keeping only the sender's billing after a failure: an EIP-7702 delegation outlives the revert",
    level: 'SHOULD',
    fork: 'PRAGUE',
    accounts: { [A]: sstore(1, 1) + REVERT },
    transaction: { authorization_list: [authorization(A)] },
  },
  {
    catches:
      'listing the sender of a transaction that was rejected for its nonce before anything was written',
    fork: 'OSAKA',
    accounts: {},
    transaction: { nonce: 5 },
  },
  {
    catches:
      'replaying the journal of a rejected transaction: a client billed it first and never journalled the undoing',
    fork: 'LONDON',
    consensus: 'Rejected',
    accounts: { [SENDER]: { balance: 100 } },
    journal: [setNonce(1, SENDER, 1), setBalance(1, SENDER, 40)],
    deltas: [],
  },
  {
    catches:
      'treating depth 1 as beyond reverting: this client runs the call there, reverts it, and bills afterwards',
    level: 'OPTIONAL',
    fork: 'CANCUN',
    execution: 'Revert',
    accounts: { [SENDER]: { balance: 100 } },
    journal: [
      store(1, A, 1, 1),
      store(2, B, 1, 2),
      revert(1, A),
      setNonce(1, SENDER, 1),
      setBalance(1, SENDER, 40),
    ],
    deltas: [delta(SENDER, { nonce: [0, 1], balance: [100, 40] })],
  },
];
