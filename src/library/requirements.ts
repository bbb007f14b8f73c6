// What `verify` requires of each family, and how it runs that family again.
import { findProfile, isNamed, refOf, SAFETY, standardOf } from '../corpus/find-profile.js';
import { UsageError } from '../model/errors.js';
import { isContractId } from '../model/ids.js';
import type { Profile } from '../model/profile.js';
import type { Digest } from '../model/scalars.js';
import type { Policy } from '../receipt/policy.js';
import type { Rerun } from '../receipt/rerun.js';
import { completedReport } from '../report/index.js';
import { isAborted } from '../report/report.js';
import { KAY_PROFILE, runKay, validateKay } from './kay.js';
import { isOfAnotherKind } from './contract-kind.js';
import { load, profilesFor, type CorpusOptions, type Loaded } from './load.js';
import { forAnotherKind, standardsIn, withFittingConfig } from './recognition.js';
import { explorer } from './search.js';

export interface RequirementOptions extends CorpusOptions {
  /** Name `wasm`, or for a KAY receipt `subject`, the extractor's file. */
  wasm?: string;
  subject?: string;
  /** The wasm that `wasm` replaces, or its sha256:HEX. Left out, a fresh deployment is required. */
  upgradeFrom?: string;
  /** The command for a KAY rerun. */
  extractor?: string;
  profile?: string;
  profileDigest?: Digest;
  corpusDigest?: Digest;
  /** @internal Every wasm of the release. */
  among?: readonly string[];
  /** Run the vectors again, and require the same report. */
  rerun?: boolean;
}

export interface Requirements {
  file: string;
  /** The corpus at hand supplies whatever the caller did not pin. */
  policy: Pick<
    Policy,
    | 'kind'
    | 'sha256'
    | 'upgradeFrom'
    | 'profile'
    | 'profileDigest'
    | 'alsoProfiles'
    | 'corpusDigest'
    | 'configDigest'
  >;
  rerun: Rerun;
}

/**
 * A config may add to a standard that the wasm is meant to meet, but not put another in its place.
 * Nobody may put safety alone in the place of a token's. The first is by name, or else the default.
 */
async function requiredProfiles(
  { corpus, config }: Loaded,
  standards: readonly Profile[],
  pinned?: string,
): Promise<[string | undefined, Profile[]]> {
  const { inPlaceOfItsBase, withCompanions } = await import('../properties/recognition.js');
  const named = pinned ?? config?.config.profile;
  const chosen = corpus.profiles.find((profile) => named !== undefined && isNamed(profile, named));
  const isOverruled =
    pinned === undefined ||
    (pinned.split('@')[0] === SAFETY && standards.some((one) => one === standardOf(corpus)));
  const [first, ...others] = isOverruled
    ? ((chosen && inPlaceOfItsBase(chosen, standards)) ?? standards)
    : [];
  if (first) return [refOf(first), others];
  return [named, chosen ? withCompanions([chosen], corpus).slice(1) : []];
}

/** As a glob's run has it, for a wasm that is plainly not of the config's kind, nor of the standard's. */
async function asAnotherKind(
  loaded: Loaded,
  file: string,
  { profile }: RequirementOptions,
): Promise<Loaded | undefined> {
  const standard = standardOf(loaded.corpus);
  if (profile !== undefined || !standard) return undefined;
  for (const kind of new Set([standard, profilesFor(loaded).profile]))
    if (!(await isOfAnotherKind(file, kind))) return undefined;
  return forAnotherKind(loaded);
}

async function hashOfOldCode({
  upgradeFrom,
  rerun,
}: RequirementOptions): Promise<string | undefined> {
  if (upgradeFrom === undefined) return undefined;
  if (!upgradeFrom.startsWith('sha256:') && !isContractId(upgradeFrom))
    return (await import('../receipt/index.js')).sha256OfWasm(upgradeFrom);
  const [, hash] = /^sha256:([0-9a-f]{64})$/i.exec(upgradeFrom) ?? [];
  if (hash === undefined)
    throw new UsageError(
      'To verify, --upgrade-from takes the old wasm, or sha256: and its 64 hex digits.',
    );
  if (rerun)
    throw new UsageError(
      'A rerun repeats the upgrade, so --upgrade-from takes the old wasm itself.',
    );
  return hash.toLowerCase();
}

async function ofContract(file: string, options: RequirementOptions): Promise<Requirements> {
  const { sha256OfWasm } = await import('../receipt/index.js');
  const whole = load(options, [file]);
  const standards = await standardsIn(file, whole);
  const other = standards.length > 0 ? undefined : await asAnotherKind(whole, file, options);
  const loaded = other ?? whole;
  const [named, also] = await requiredProfiles(loaded, standards, other ? SAFETY : options.profile);
  const profileAtHand = (): Pick<Policy, 'profile' | 'profileDigest'> => {
    const { identity, digest } = findProfile(loaded.corpus, named);
    return {
      profile: `${identity.id}@${identity.version}`,
      profileDigest: options.profileDigest ?? digest,
    };
  };
  return {
    file,
    policy: {
      kind: 'wasm',
      // A pinned profile need not be one that this version still ships.
      ...(named?.includes('@') && options.profileDigest !== undefined
        ? { profile: named, profileDigest: options.profileDigest }
        : profileAtHand()),
      // A receipt from another release has other digests for all of them.
      alsoProfiles: also.map((one) => ({
        ref: refOf(one),
        digest: options.profileDigest === undefined ? one.digest : undefined,
      })),
      corpusDigest: options.corpusDigest ?? loaded.corpus.digest,
      // A rerun uses the caller's config, so the receipt's does not matter.
      configDigest:
        options.config === undefined || options.rerun ? undefined : loaded.config?.digest,
      sha256: await sha256OfWasm(file),
      upgradeFrom: await hashOfOldCode(options),
    },
    rerun: async ({ predicate }) => {
      const { runConformance } = await import('../runner/index.js');
      // The run may have judged more than the caller has pinned.
      const judged = predicate.profiles?.filter(({ id }) => id !== SAFETY).length ?? 1;
      const pinned = judged > 1 + also.length ? undefined : options.profile;
      return completedReport(
        await withFittingConfig(file, loaded, pinned, (fitting) =>
          runConformance({
            target: { kind: 'wasm', path: file },
            upgradeFrom:
              options.upgradeFrom === undefined
                ? undefined
                : { kind: 'wasm', path: options.upgradeFrom },
            ...fitting,
            ...profilesFor(fitting, other ? SAFETY : pinned),
            failOn: predicate.fail_on,
            explore: predicate.explore && explorer(predicate.explore, fitting),
          }),
        ),
      );
    },
  };
}

async function ofExtractor(file: string, options: RequirementOptions): Promise<Requirements> {
  const { sha256OfExtractor } = await import('../receipt/index.js');
  const { corpus, extractor } = options;
  return {
    file,
    policy: {
      kind: 'extractor',
      profile: options.profile ?? `${KAY_PROFILE.id}@${KAY_PROFILE.version}`,
      profileDigest: options.profileDigest ?? KAY_PROFILE.digest,
      corpusDigest: options.corpusDigest ?? (await validateKay(corpus)).digest,
      sha256: await sha256OfExtractor(file),
    },
    rerun: async ({ predicate }) => {
      if (extractor === undefined) throw new UsageError('A KAY rerun needs --extractor.');
      const { runs } = await runKay({
        corpus,
        extractor,
        subject: file,
        failOn: predicate.fail_on,
      });
      const [run] = runs;
      if (!run || isAborted(run.report)) throw run?.error ?? new Error('The rerun gave no report.');
      return run.report;
    },
  };
}

export function requirementsOf(options: RequirementOptions): Promise<Requirements> {
  const { wasm, subject } = options;
  if (wasm !== undefined && subject === undefined) return ofContract(wasm, options);
  if (subject !== undefined && wasm === undefined && options.upgradeFrom === undefined)
    return ofExtractor(subject, options);
  throw new UsageError(
    'Name the file about to be released: --wasm, or --subject for a KAY extractor.',
  );
}
