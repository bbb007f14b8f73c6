import { xdr } from '@stellar/stellar-sdk/base';
import { hostErrorOf } from '../../../src/ledger/trace.js';
import { encode, type Chain } from './chain.js';

const RESOURCE_FEE = '100000';

export function diagnosticsOf({ returned, refused }) {
  return [...(returned ?? refused).diagnostics, ...(returned?.events ?? [])].map((event) =>
    encode('DiagnosticEvent', { in_successful_contract_call: Boolean(returned), event }),
  );
}

function unsignedEntry({ address, invocation }) {
  const terms = { address, nonce: '1', signature_expiration_ledger: 0, signature: 'void' };
  const credentials = address === null ? 'source_account' : { address: terms };
  return encode('SorobanAuthorizationEntry', { credentials, root_invocation: invocation });
}

/** `changes` are those of the host's own simulation, which has one for each key that it touched. */
function transactionData({ returned, keys }, changes) {
  const written = new Set(changes.filter(({ read_only }) => !read_only).map(({ key }) => key));
  const touched = new Set([...keys, ...changes.map(({ key }) => key)]);
  const decoded = (list) => list.map((key) => xdr.LedgerKey.fromXdr(key, 'base64').toJson());
  const footprint = {
    read_only: decoded([...touched].filter((key) => !written.has(key))),
    read_write: decoded([...written]),
  };
  return encode('SorobanTransactionData', {
    ext: 'v0',
    resources: { footprint, instructions: returned.cpu, disk_read_bytes: 0, write_bytes: 0 },
    resource_fee: RESOURCE_FEE,
  });
}

export function simulate(chain: Chain, { transaction, authMode }) {
  let tx;
  try {
    tx = xdr.TransactionEnvelope.fromXdr(transaction, 'base64').toJson().tx.tx;
  } catch {
    return { error: 'Could not unmarshal transaction', latestLedger: 0 };
  }
  const latestLedger = chain.sequence;
  const { host_function: hostFunction, auth } = tx.operations[0].body.invoke_host_function;
  const enforces = authMode ? authMode === 'enforce' : auth.length > 0;
  if (!enforces && auth.length > 0)
    return { error: 'cannot set authMode to record with an auth footprint', latestLedger };

  const reply = chain.run(enforces ? 'apply' : 'record', tx.source_account, hostFunction, { auth });
  const events = diagnosticsOf(reply);
  if (reply.refused) {
    const { type, code } = hostErrorOf(reply.refused.error);
    // A spent budget leaves none for diagnostics.
    if (type === 'Budget')
      return {
        error: `HostError: Error(${type}, ${code})\nDebugInfo not available\n`,
        latestLedger,
      };
    const error = `HostError: Error(${type}, ${code})\n\nEvent log (newest first):\n`;
    return { error, events, latestLedger };
  }
  const { asked, value } = reply.returned;
  const entries = enforces
    ? auth.map((entry) => encode('SorobanAuthorizationEntry', entry))
    : asked.map(unsignedEntry);
  const { changes } = (enforces ? reply : chain.run('assume', tx.source_account, hostFunction))
    .returned;
  return {
    transactionData: transactionData(reply, changes),
    events,
    minResourceFee: RESOURCE_FEE,
    results: [{ auth: entries, xdr: encode('ScVal', value) }],
    latestLedger,
  };
}
