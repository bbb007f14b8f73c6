// Every function of the old code is still there for its callers.
import { isCallable } from '../../contract/interface.js';
import type { WasmTarget } from '../../execute/target.js';
import { describeFunction } from '../../model/signature.js';
import { breakInArguments, breakInResult } from '../../properties/compatibility.js';
import { isInitializer } from '../../setup/candidates.js';
import { headersOf } from '../safety/entries.js';
import type { Reach } from '../safety/reach.js';
import type { SafetyRecord } from '../safety/record.js';
import type { Header } from '../judged.js';
import { soundsLikeAMigration } from './migration-guesses.js';

const rule = 'upgrade-keeps-functions';
/** The host calls it whenever the contract is asked to sign. */
const CHECK_AUTH = '__check_auth';

function exportsOf({ interface: { functions, undeclared = [] } }: WasmTarget): string[] {
  return [...functions.keys(), ...undeclared].filter(
    (name) => isCallable(name) || name === CHECK_AUTH,
  );
}

/** The old code's come first, so that their ids do not depend on what the new code adds. */
export function upgradeHeadersOf(old: WasmTarget, next: WasmTarget): Header[] {
  return headersOf(
    'upgrade',
    new Set([old, next].flatMap(exportsOf)),
    (name) => `What the upgrade does to ${name}`,
  );
}

/** Gives the functions that an old call still fits. */
export function judgeFunctions(reach: Reach, next: WasmTarget, record: SafetyRecord): Set<string> {
  const old = reach.opening.cast.target;
  const callable = new Set<string>();
  for (const name of exportsOf(old)) {
    const [before, after] = [old, next].map(({ interface: { functions, types } }) => {
      const signature = functions.get(name);
      return signature && { signature, types };
    });
    const inArguments = exportsOf(next).includes(name)
      ? before && after && breakInArguments(before, after)
      : 'the new code has no such function';
    const change = inArguments ?? (before && after && breakInResult(before, after));
    if (inArguments === undefined) callable.add(name);
    if (change === undefined) record.held(rule, name, 'an old call still fits');
    else if (isSpent(name, reach)) record.held(rule, name, `${change}, but it has no callers left`);
    else
      record.broke({
        rule,
        name,
        subject: name,
        expected: before ? describeFunction(before.signature) : 'that it stays',
        actual: after ? `${describeFunction(after.signature)}: ${change}` : change,
        scene: reach.opening,
      });
  }
  return callable;
}

/** An initializer or a migration belongs to one version, unless it is one that users call. */
function isSpent(name: string, { templates, setUp }: Reach): boolean {
  const template = templates.get(name);
  const wasSetUps = setUp.some((call) => call.name === name);
  if (isInitializer(name)) return !template || wasSetUps;
  return soundsLikeAMigration(name)
    ? !template || template.standing === 'privileged'
    : wasSetUps && !template;
}
