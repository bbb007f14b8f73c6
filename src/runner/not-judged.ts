import { CONSTRUCTOR } from '../contract/interface.js';
import type { Setup } from '../execute/world.js';
import type { NotJudged, VectorResult } from '../model/result.js';

/** The vectors that were set aside, by cause, and the functions whose calls no rule has judged. */
export function notJudgedOf(
  vectors: readonly VectorResult[],
  setups: readonly Setup[],
  checked: readonly string[],
): NotJudged {
  const groups = new Map<string, NotJudged['vectors'][number]>();
  for (const { id, verdict, reason = '' } of vectors) {
    if (verdict === 'passed' || verdict === 'failed') continue;
    // A waiver's reason is the team's own prose.
    const [cause = ''] = verdict === 'waived' ? [reason.trim()] : reason.split(/[:;] /);
    const group = groups.get(`${verdict} ${cause}`) ?? { verdict, cause, ids: [] };
    groups.set(`${verdict} ${cause}`, group);
    group.ids.push(id);
  }
  const judged = [...setups.flatMap((setup) => judgedFunctions(vectors, setup)), ...checked];
  const { functions, undeclared = [] } = setups[0]?.target.interface ?? {};
  return {
    vectors: [...groups.values()].sort((a, b) => b.ids.length - a.ids.length),
    functions: [...(functions?.keys() ?? []), ...undeclared].filter(
      (name) => name !== CONSTRUCTOR && !judged.includes(name),
    ),
  };
}

function judgedFunctions(vectors: readonly VectorResult[], { profile, roles }: Setup): string[] {
  const wasCalled = (name: string): boolean =>
    vectors.some(
      ({ method, outcome }) => method === name && outcome !== null && outcome !== 'execution_error',
    );
  const ofMethods = profile.methods
    .filter(({ name }) => wasCalled(name))
    .flatMap(({ name, found_by_setup: role }) =>
      role
        ? (roles[role]?.bindings ?? []).flatMap(({ template, isAuthorityOnly }) =>
            isAuthorityOnly || template.on !== undefined ? [] : template.call,
          )
        : name,
    );
  const ofTheTeam = profile.vectors.flatMap(({ method, isFunction }) => (isFunction ? method : []));
  return [...ofMethods, ...ofTheTeam.filter(wasCalled)];
}
