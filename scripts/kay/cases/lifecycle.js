import { bytesToHex, generateAddress2, hexToBytes } from '@ethereumjs/util';
import {
  call,
  create,
  created,
  deploy,
  INPUT_SIZE,
  REVERT,
  SELF,
  selfdestruct,
  sstore,
  STOP,
  when,
} from '../bytecode.js';
import { A, AUTHORITY, authorization, B, C, STRANGER, word } from '../world.js';

const DOOMED = { code: selfdestruct(STRANGER), balance: 70, storage: { 1: 1, 2: 2 } };
const SELF_HEIR = { code: selfdestruct(SELF), balance: 70 };
const SHORT_LIVED = sstore(1, 1) + deploy(selfdestruct(STRANGER));
const PLAIN_INIT = deploy(STOP);
const SALT = 1;

const create2Address = (init) =>
  bytesToHex(generateAddress2(hexToBytes(A), hexToBytes(word(SALT)), hexToBytes(`0x${init}`)));

export default [
  {
    catches:
      'giving an absent account a code hash of zeros, or hashing new code with SHA3-256: a transaction deploys a contract',
    fork: 'LONDON',
    accounts: {},
    transaction: { to: undefined, data: `0x${sstore(1, 1)}${PLAIN_INIT}`, value: 5 },
  },
  {
    catches:
      'taking code as the sign that an account exists: CREATE leaves none, and the nonce of 1 is the whole change',
    fork: 'SHANGHAI',
    accounts: { [A]: create(STOP) },
  },
  {
    catches:
      'assuming that a new contract began with nothing: CREATE2 lands on an address that already holds a balance',
    fork: 'CANCUN',
    accounts: {
      [A]: create(PLAIN_INIT, { salt: SALT }),
      [create2Address(PLAIN_INIT)]: { balance: 9 },
    },
  },
  {
    catches:
      "undoing the creator's nonce with a constructor that reverts: it rose outside that frame",
    fork: 'PRAGUE',
    accounts: { [A]: create(sstore(1, 1) + REVERT) },
  },
  {
    catches: 'leaving code out of a rollback: a finished deployment goes when the factory reverts',
    fork: 'OSAKA',
    accounts: { [A]: sstore(1, 1) + call(B), [B]: create(PLAIN_INIT) + REVERT },
  },
  {
    catches:
      'applying EIP-6780 before CANCUN: an old contract destroys itself, and its code, nonce and slots all go',
    fork: 'SHANGHAI',
    accounts: { [A]: DOOMED },
  },
  {
    catches:
      'reading an emptied balance as destruction from CANCUN on: the same old contract keeps its code, nonce and slots',
    fork: 'CANCUN',
    accounts: { [A]: DOOMED },
  },
  {
    catches:
      'keeping an account that was created and destroyed before CANCUN, or dropping its beneficiary with it',
    fork: 'LONDON',
    accounts: { [A]: { code: call(created(SHORT_LIVED, { value: 7 })), balance: 7 } },
  },
  {
    catches:
      'ignoring all destruction from CANCUN on: EIP-6780 still removes a contract made in the same transaction',
    fork: 'PRAGUE',
    accounts: { [A]: { code: call(created(SHORT_LIVED, { value: 7 })), balance: 7 } },
  },
  {
    catches:
      'omitting every account that was created and destroyed: this address held a balance before, and has lost it',
    fork: 'OSAKA',
    accounts: {
      [A]: create(selfdestruct(STRANGER), { salt: SALT }),
      [create2Address(selfdestruct(STRANGER))]: { balance: 9 },
    },
  },
  {
    catches:
      'inferring destruction from a transfer to an heir: before CANCUN, a contract that names itself burns its balance',
    fork: 'LONDON',
    accounts: { [A]: SELF_HEIR },
  },
  {
    catches:
      'remembering a SELFDESTRUCT whose caller reverted: before CANCUN too, the contract is left whole',
    fork: 'SHANGHAI',
    accounts: { [A]: sstore(1, 1) + call(B), [B]: sstore(1, 2) + call(C) + REVERT, [C]: DOOMED },
  },
  {
    catches:
      'reviving an account that is paid after its SELFDESTRUCT: deletion comes last, and burns the payment',
    level: 'SHOULD',
    fork: 'LONDON',
    accounts: {
      [A]: { code: call(B, { inputSize: 1 }) + call(B, { value: 3 }), balance: 3 },
      [B]: { code: when(INPUT_SIZE, selfdestruct(STRANGER)), balance: 70 },
    },
  },
  {
    catches:
      'wiping storage when code is cleared: an EIP-7702 delegation is withdrawn, and the slots stay',
    fork: 'OSAKA',
    accounts: { [AUTHORITY]: { code: `ef0100${A.slice(2)}`, nonce: 0, storage: { 1: 1 } } },
    transaction: { authorization_list: [authorization(`0x${'00'.repeat(20)}`)] },
  },
];
