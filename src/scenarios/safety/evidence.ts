import { REFUSED, termsIn, type Term } from '../../model/claim.js';
import type { Evidence } from '../evidence/evidence.js';
import type { Breach } from './record.js';
import { callsIn } from './scene.js';

function wantsAcceptance(claim: Term): boolean {
  return termsIn(claim).some((term) => term.kind === 'probe' && term.of !== 'result');
}

/** Unless the breach says otherwise, its last call should have been refused. */
export function evidenceOfBreach({ scene, shownAt = scene, claim = REFUSED }: Breach): Evidence {
  const { world, cast, story, ledger } = shownAt;
  const { act, result } = ledger.state.journal ?? {};
  const lastStep = story.at(-1);
  const isACall = act?.kind === 'call' && lastStep !== undefined && 'call' in lastStep;
  const byStranger = callsIn(story).at(-1)?.byStranger === true;
  const stated = claim !== null && (isACall || claim !== REFUSED) ? claim : undefined;
  return {
    world,
    ...(isACall && result && { call: { call: act.call, result, signers: act.signers } }),
    ...(stated && { claim: () => Promise.resolve(stated) }),
    isFreeToRefuse: byStranger || (stated !== undefined && !wantsAcceptance(stated)),
    stranger: cast.stranger,
  };
}
