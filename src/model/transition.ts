import type { Call, CallResult } from './call.js';
import type { Unknown, View } from './reading.js';

/** Why a failure may be of our own making, since the state is one that we wrote. */
export interface StateDoubt extends Unknown {
  /** It touches only what rests on one of these. By default, everything. */
  getters?: string[];
}

/** An accepted call, with the addresses that had to sign it. */
export interface PastCall extends Call {
  asked: string[];
}

/** One call and all that it did. Properties judge it, whichever scenario chose the call. */
export interface Transition {
  before: View;
  after: View;
  call: Call;
  /** Who signed, with their own key and for this call. */
  signers: string[];
  /** With who was asked and, if it was accepted, the events and the writes. */
  result: CallResult;
  /** What the contract runs afterwards, as `sha256:HEX`, where that can be told. */
  code?: string;
  /** The calls that were accepted between the starting state and this one. */
  earlier: readonly PastCall[];
  doubts: {
    /** A stand-in was consulted, and the real collaborator might have answered otherwise. */
    standIn?: Unknown;
    /** The refusal is not the contract's own, as when the budget is spent. */
    excuse?: string;
    /** The contract is free to refuse the call, however it is signed. */
    freedom?: string;
    state?: StateDoubt;
  };
}
