// The profiles that judge one contract, the most specific first.
import type { Corpus } from '../corpus/corpus.js';
import type { Target } from '../execute/target.js';
import type { Profile, ProfileChoice } from '../model/profile.js';
import { inPlaceOfItsBase, standardsOf, withCompanions } from '../properties/recognition.js';

export function profilesOf(
  target: Target,
  { corpus, profile, namedBy = 'caller', assetProfile }: ProfileChoice & { corpus: Corpus },
): [Profile, ...Profile[]] {
  if (target.kind === 'asset') return [assetProfile ?? profile];
  const standards = standardsOf(target.interface, corpus);
  const recognised = {
    caller: undefined,
    config: inPlaceOfItsBase(profile, standards),
    default: standards.length > 0 ? standards : undefined,
  }[namedBy];
  const chosen = recognised ?? withCompanions([profile], corpus);
  const [first = profile, ...others] = chosen.map((one) => {
    const within = [...chosen, ...standards].find((other) => other.with.includes(one.base ?? ''));
    return within ? { ...one, within } : one;
  });
  return [first, ...others];
}
