import { config, configRun } from './config.js';
import {
  feedProfile,
  feedVector,
  queueProfile,
  queueVector,
  tokenProfile,
  tokenVector,
} from './corpus.js';
import { cargoManifest, rustSource } from './crate.js';
import { kayAnswer, kayVector } from './kay.js';
import { keyFile, receipt, resignedReceipt } from './receipt.js';
import { report } from './report.js';
import { ruleRun, ruleText } from './rule.js';
import { wasm, wasmRun } from './wasm.js';

/**
 * `prepare(scratch)` gives a function of `(random, keep)`. That makes one input, passes it through
 * `keep`, gives it to the product, and says whether it was accepted. Shares are out of 100.
 */
export const TARGETS = [
  { name: 'token-vector', share: 3, prepare: tokenVector },
  { name: 'token-profile', share: 1, prepare: tokenProfile },
  { name: 'feed-vector', share: 1, prepare: feedVector },
  { name: 'feed-profile', share: 1, prepare: feedProfile },
  { name: 'queue-vector', share: 3, prepare: queueVector },
  { name: 'queue-profile', share: 3, prepare: queueProfile },
  { name: 'rule-text', share: 8, prepare: ruleText },
  { name: 'rule-run', share: 1, prepare: ruleRun },
  { name: 'config', share: 12, prepare: config },
  { name: 'config-run', share: 2, prepare: configRun },
  { name: 'wasm', share: 10, prepare: wasm },
  { name: 'wasm-run', share: 1, prepare: wasmRun },
  { name: 'receipt', share: 10, prepare: receipt },
  { name: 'receipt-resigned', share: 9, prepare: resignedReceipt },
  { name: 'key-file', share: 2, prepare: keyFile },
  { name: 'report', share: 8, prepare: report },
  { name: 'kay-vector', share: 8, prepare: kayVector },
  { name: 'kay-answer', share: 8, prepare: kayAnswer },
  { name: 'rust-source', share: 6, prepare: rustSource },
  { name: 'cargo-manifest', share: 3, prepare: cargoManifest },
];
