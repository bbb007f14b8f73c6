// Turns evidence into a trace, or into the steps of a test.
import { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { attempts, deedsUpTo } from '../../ledger/embedded/journal.js';
import { AS_ASKED } from '../../ledger/signing.js';
import { termsIn, type Probe } from '../../model/claim.js';
import type { Reproduction, ReproStep } from '../../model/reproduction.js';
import type { Evidence } from './evidence.js';

/** The call under test, and then another if it is that one which goes wrong. */
export async function traceFor({ world, call, claim }: Evidence): Promise<string[]> {
  const lines = call ? world.traceOf(call.result) : [];
  const probes = claim
    ? termsIn(await claim()).filter((term): term is Probe => term.kind === 'probe')
    : [];
  const isAboutAChange = probes.some(({ moment }) => moment === 'before');
  for (const probe of probes.filter(({ moment, args }) => moment === 'after' && !args)) {
    const result = await (await world.ledger.fork()).rehearse(probe.call, AS_ASKED);
    if (result.kind === 'refused' || !isAboutAChange) return [...lines, ...world.traceOf(result)];
  }
  return lines;
}

type Steps = Pick<Reproduction, 'deployer' | 'names' | 'steps' | 'last' | 'clock' | 'claim'>;

/** Undefined where no test can show it. */
export async function stepsFor(evidence: Evidence): Promise<Steps | undefined> {
  const { world, call, claim, isFreeToRefuse, stranger } = evidence;
  const { ledger } = world;
  if (!claim || !(ledger instanceof EmbeddedLedger)) return undefined;
  const attempt = call && attempts.get(call.result);
  const steps = deedsUpTo(attempt ? attempt.since : ledger.state.journal).flatMap(
    ({ act, clock, isOptional }, i, deeds): ReproStep[] => {
      // What was written by hand has no clock, and stands with the deed before it.
      const at = clock ?? deeds.slice(0, i).findLast((deed) => deed.clock)?.clock;
      const signers = act?.kind === 'call' ? act.signers : undefined;
      const mayBeRefused = stranger !== undefined && signers?.join() === stranger;
      return act && at ? [{ act, clock: at, mayBeRefused, isOptional }] : [];
    },
  );
  return {
    deployer: ledger.source,
    names: world.names,
    steps,
    last: attempt && {
      act: { kind: 'call', call: call.call, signers: call.signers },
      clock: attempt.clock,
      mayBeRefused: isFreeToRefuse,
    },
    clock: await ledger.clock(),
    claim: await claim(),
  };
}
