// The new code can itself be upgraded.
import { ArgumentError } from '../../contract/arguments.js';
import { markedCopyOf } from '../../contract/wasm.js';
import { ProfileError } from '../../model/errors.js';
import { reach } from '../safety/reach.js';
import type { SafetyRecord } from '../safety/record.js';
import { callsIn } from '../safety/scene.js';
import { byAnswer } from './differences.js';
import { evidenceOf } from './evidence.js';
import { inventedIn } from './migration-guesses.js';
import { findSteps } from './steps.js';
import { describeUpgrade } from './story.js';
import { Upgrader, type Versions } from './upgrader.js';

const rule = 'upgrade-can-follow';

export async function judgeNextUpgrade(
  states: readonly Versions[],
  record: SafetyRecord,
): Promise<void> {
  for (const versions of states) await judgeFrom(versions, record);
}

async function judgeFrom(versions: Versions, record: SafetyRecord): Promise<void> {
  const { next, path, replacer: name } = versions.upgrader;
  const calls = path.steps.filter((step) => 'call' in step);

  const third = { ...next, wasm: markedCopyOf(next.wasm) };
  const attempt = await new Upgrader(third, { ...path, migrate: [] })
    .from(versions.next)
    .catch((error: unknown) => {
      if (error instanceof ArgumentError || error instanceof ProfileError) return undefined;
      throw error;
    });
  const fits = attempt !== undefined;
  const sameWay =
    attempt ?? 'the calls that upgraded the old code do not fit the new, and no others were found';
  if (
    typeof sameWay !== 'string' ||
    (next.replacesItsCode && (await findSteps(await reach(versions.next), third)))
  ) {
    record.held(rule, name, 'it installs the code that it is given');
    return;
  }
  // A version's number or a proposal's id may have to be another this time.
  const isCertain =
    !next.replacesItsCode || (fits && calls.every((step) => inventedIn(step).length === 0));
  const [replacing] = callsIn(versions.steps).filter(({ call }) => call.name === name);
  const difference =
    fits && replacing
      ? await byAnswer({ call: replacing.call, kind: 'privileged' })(versions.old, versions.next)
      : undefined;
  const actual = next.replacesItsCode
    ? sameWay
    : 'the wasm never calls update_current_contract_wasm';
  record.broke({
    rule,
    name,
    subject: 'a further upgrade',
    expected: 'it installs the code that it is given',
    actual,
    scene: versions.start,
    shownAt: difference?.shownAt,
    claim: difference?.claim ?? null,
    sequel: [
      ...describeUpgrade(versions),
      ...(difference && next.replacesItsCode ? (await evidenceOf(difference)).lines : []),
    ],
    doubt: isCertain ? undefined : actual,
  });
}
