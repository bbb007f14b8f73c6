import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { codeOf } from '../ledger/embedded/instance-code.js';
import { ExecutionError } from '../model/errors.js';
import type { Target } from './target.js';
import type { World } from './world.js';

/** As `sha256:HEX`. A node cannot tell, and only repeats the embedded run. */
export async function runningCode({
  setup: { target },
  ledger,
  contract,
}: World): Promise<string | undefined> {
  if (target.kind !== 'wasm' || !(ledger instanceof EmbeddedLedger)) return undefined;
  const hash = await codeOf(ledger, contract);
  return hash === undefined ? 'other code' : `sha256:${hash}`;
}

export class CodeReplaced extends ExecutionError {}

/** A verdict names the subject's hash, so no other code may earn it. */
export function requireSubject({ subject }: Target, code: string | undefined, when: string): void {
  if (code === undefined || code === `sha256:${subject.sha256}`) return;
  throw new CodeReplaced(
    `The contract's code was replaced: ${when} it runs ${code}, and not ` +
      `${subject.name}. Check the wasm that is to run, with a set-up that leaves it in place.`,
  );
}
