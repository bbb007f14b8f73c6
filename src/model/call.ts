import type { Cost } from './result.js';
import type { Value } from './value.js';

export interface Call {
  contract: string;
  name: string;
  args: Value[];
}

export interface ContractEvent {
  contract: string;
  topics: Value[];
  data: Value;
}

/** An address that was asked to authorize, with each call that its signature has to cover. */
export interface AuthorizationRequest {
  address: string;
  calls: Call[];
}

/** As the host prints it: the type `Contract` with the code `#10`, or `Auth` with `InvalidAction`. */
export interface HostError {
  type: string;
  code: string;
}

/** Not one of the host's own. The refusal's one message names the limit. */
export const PAST_A_NETWORK_LIMIT: HostError = { type: 'Network', code: 'ExceededLimit' };

interface Trace {
  asked: AuthorizationRequest[];
  /** The calls that the contract made to others. */
  innerCalls: Call[];
}

export interface Returned extends Trace {
  kind: 'returned';
  value: Value;
  events: ContractEvent[];
  /** The keys of the entries that it changed, as base64. */
  writes: string[];
  cost: Cost;
}

export interface Refused extends Trace {
  kind: 'refused';
  error: HostError;
  /** The first error that was raised, which the host may have wrapped, as it does a constructor's. */
  cause?: HostError;
  /** The function of another contract, where the error's number is that one's. */
  raisedIn?: string;
  /** The host's diagnostics, oldest first. */
  messages: string[];
}

export type CallResult = Returned | Refused;

export function describeHostError({ type, code }: HostError): string {
  return `Error(${type}, ${code})`;
}
