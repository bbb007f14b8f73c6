import { createBlock } from '@ethereumjs/block';
import { Common, Mainnet } from '@ethereumjs/common';
import { EVMError } from '@ethereumjs/evm';
import { createEOACode7702Tx, createLegacyTx } from '@ethereumjs/tx';
import { Account, createAddressFromString, EthereumJSError, hexToBytes } from '@ethereumjs/util';
import { createVM, runTx } from '@ethereumjs/vm';
import { accountDeltas } from './difference.js';
import { JournallingState } from './journalling-state.js';
import { kzg } from './kzg.js';
import { rememberingKeccak, snapshot } from './snapshot.js';

export const FORKS = ['LONDON', 'SHANGHAI', 'CANCUN', 'PRAGUE', 'OSAKA'];
export const BASE_FEE = 10n;
export const FEE_RECIPIENT = '0xfee0000000000000000000000000000000000000';

async function loadPreState(state, preState) {
  for (const [hex, { nonce, balance, code, storage }] of Object.entries(preState)) {
    const address = createAddressFromString(hex);
    await state.putAccount(address, new Account(BigInt(nonce), BigInt(balance)));
    await state.putCode(address, hexToBytes(code));
    for (const [slot, value] of Object.entries(storage)) {
      await state.putStorage(address, hexToBytes(slot), hexToBytes(value));
    }
  }
}

function unsignedTransaction(transaction, common) {
  const { from, to, data, authorization_list: authorizationList } = transaction;
  const gasPrice = BigInt(transaction.gas_price ?? BASE_FEE);
  const fields = {
    to,
    data,
    nonce: BigInt(transaction.nonce),
    value: BigInt(transaction.value ?? 0),
    gasLimit: BigInt(transaction.gas_limit),
  };
  const options = { common, freeze: false };
  const tx = authorizationList
    ? createEOACode7702Tx(
        { ...fields, authorizationList, maxFeePerGas: gasPrice, maxPriorityFeePerGas: gasPrice },
        options,
      )
    : createLegacyTx({ ...fields, gasPrice }, options);
  // As in `eth_call`, the sender is named and not recovered, so no key is needed.
  tx.getSenderAddress = () => createAddressFromString(from);
  return tx;
}

function executionOutcome({ exceptionError }) {
  if (!exceptionError) return 'Success';
  return exceptionError.error === EVMError.errorMessages.REVERT ? 'Revert' : 'ExceptionalHalt';
}

async function execute(vm, transaction) {
  const header = { baseFeePerGas: BASE_FEE, coinbase: FEE_RECIPIENT, gasLimit: 30_000_000 };
  const block = createBlock({ header }, { common: vm.common });
  let hasStarted = false;
  vm.evm.events.once('beforeMessage', () => (hasStarted = true));
  try {
    // Some of the rules of validity are applied as the transaction is built.
    const tx = unsignedTransaction(transaction, vm.common);
    const { execResult } = await runTx(vm, { tx, block });
    return { consensus_outcome: 'Included', execution_outcome: executionOutcome(execResult) };
  } catch (error) {
    // Once it runs, the transaction is valid, and an error is the VM's own.
    if (hasStarted || !(error instanceof EthereumJSError)) throw error;
    // Nothing ran, and the record has no value for that: it takes the one that encodes as 0.
    return { consensus_outcome: 'Rejected', execution_outcome: 'Success' };
  }
}

/**
 * Runs one transaction and returns the four parts of a vector that describe it. Nonces are bigints.
 * `observe` is handed the EVM first, to listen to its events.
 */
export async function extract({ fork_identifier, pre_state, transaction }, observe) {
  const { keccak256, preimages } = rememberingKeccak();
  const hardfork = fork_identifier.toLowerCase();
  const common = new Common({ chain: Mainnet, hardfork, customCrypto: { keccak256, kzg } });
  const state = new JournallingState({ common });
  const vm = await createVM({ common, stateManager: state });
  await loadPreState(state, pre_state);
  observe?.(vm.evm);

  const before = await snapshot(state, preimages);
  const journal = state.startJournal(vm.evm, createAddressFromString(transaction.from));
  const outcomes = await execute(vm, transaction);
  const after = await snapshot(state, preimages);

  return {
    fork_identifier,
    pre_state,
    journal_mutation_sequence: journal,
    expected_normalized_ssr: { ...outcomes, account_deltas: accountDeltas(before, after) },
  };
}
