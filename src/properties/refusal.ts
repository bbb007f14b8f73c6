import {
  describeHostError,
  PAST_A_NETWORK_LIMIT,
  type HostError,
  type Refused,
} from '../model/call.js';
import type { Method } from '../model/method.js';

/** The host's words for a call to an address where there is no contract. */
const NO_CONTRACT = /not a contract address|non-existing value for contract instance/;
/** Its words for a function that a Stellar Asset Contract does not have. */
const NO_ASSET_FUNCTION = /symbol not found in slice of strs/;

function isMisdirectedCall({ type, code }: HostError): boolean {
  if (code === 'UnexpectedSize') return type === 'WasmVm' || type === 'Context';
  return type === 'WasmVm' && code === 'MissingValue';
}

/** The contract called another that is not there, or that lacks the function. */
export function lacksCollaborator(refusal: Refused): boolean {
  const { error, cause = error, messages, innerCalls } = refusal;
  // It got as far as a signature, so it did without whatever it had tried to call.
  if (error.type === 'Auth' && innerCalls.length > 0) return false;
  const says = (words: RegExp): boolean => messages.some((message) => words.test(message));
  const lacksFunction = [error, cause].some(isMisdirectedCall) || says(NO_ASSET_FUNCTION);
  return (lacksFunction && innerCalls.length > 0) || says(NO_CONTRACT);
}

/** Or past another of the network's limits. */
export function isOverBudget({ error }: Refused): boolean {
  return error.code === 'ExceededLimit' && error.type !== 'Storage';
}

/** Why a refusal is not the contract's own, and so decides nothing. Undefined where it is. */
export function excuseFor(refusal: Refused, method?: Method): string | undefined {
  const { error } = refusal;
  if (isOverBudget(refusal) && method?.within_budget) return undefined;
  const named = describeHostError(error);
  if (error.type === PAST_A_NETWORK_LIMIT.type) return refusal.messages.join();
  if (error.code === 'InternalError') return `the host failed with ${named}`;
  if (error.code === 'ExceededLimit' && error.type === 'Storage') {
    return `the call left its footprint: ${named}`;
  }
  if (error.code === 'ExceededLimit') return `the call ran out of the host's budget: ${named}`;
  if (lacksCollaborator(refusal)) {
    return 'the contract called another that is not there, or lacks the function; name it under `collaborators:` in estamora.yaml';
  }
  return undefined;
}

export function contractErrorNames(
  { error, raisedIn }: Refused,
  names: ReadonlyMap<number, string[]>,
): string[] {
  return error.type === 'Contract' && raisedIn === undefined
    ? (names.get(Number(error.code.slice(1))) ?? [])
    : [];
}

/** With the contract's own name for the error, or else the host's first word on it. */
export function describeRefusal(refusal: Refused, names: ReadonlyMap<number, string[]>): string {
  const error = describeHostError(refusal.error);
  const named = contractErrorNames(refusal, names);
  if (named.length > 0) return `${named.join(' or ')}, ${error}`;
  if (refusal.raisedIn !== undefined && refusal.error.type === 'Contract')
    return `${error} from the ${refusal.raisedIn} that it called`;
  if (error === 'Error(WasmVm, InvalidAction)') return `a panic, ${error}`;
  const [cause] = refusal.messages;
  const speaksForItself = refusal.error.type === 'Contract' || refusal.error.type === 'Auth';
  return speaksForItself || cause === undefined ? error : `${error}: ${cause}`;
}
