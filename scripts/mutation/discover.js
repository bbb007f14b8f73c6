import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explore, PACKAGE_ROOT, run } from '../../dist/library/index.js';

const REFERENCE_TOKEN = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
const EXAMPLE_TOKEN = join(PACKAGE_ROOT, 'examples/token.wasm');

/** Explores one fault of the reference token until its first finding, and runs the vector written. */
export async function discoverFault(fault, folder, options) {
  const out = join(folder, 'found');
  mkdirSync(out, { recursive: true });
  const configOf = (name, content) => {
    writeFileSync(join(folder, name), JSON.stringify({ ...content, vectors: 'found' }));
    return join(folder, name);
  };
  const faulty = {
    wasm: REFERENCE_TOKEN,
    config: configOf('faulty.yaml', { constructor_args: { fault } }),
  };
  const correct = { wasm: REFERENCE_TOKEN, config: configOf('correct.yaml', {}) };

  const stop = new AbortController();
  const { calls, findings } = await explore({
    ...faulty,
    ...options,
    out,
    signal: stop.signal,
    onFinding: () => stop.abort(),
  });
  const [finding] = findings;
  if (!finding) return { calls };
  const statusOn = async (target) =>
    (await run({ ...target, only: [finding.vector], failOn: options.failOn })).report;
  const verdictOn = async (target) => {
    const { vectors, error } = await statusOn(target);
    return vectors[0]?.verdict ?? error;
  };
  return {
    calls,
    rule: finding.rule,
    // Its first line is the starting state. A move of the clock counts as a call.
    length: finding.calls.length - 1,
    onFaulty: (await statusOn(faulty)).status,
    onCorrect: await verdictOn(correct),
    // It shares no code with the reference token, and lacks some optional methods.
    onExample: await verdictOn({ ...correct, wasm: EXAMPLE_TOKEN }),
  };
}
