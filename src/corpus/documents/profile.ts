import type { Safeguard } from '../../model/safeguard.js';
import type { Exclusion } from '../../model/profile.js';
import type { DocumentRoot, Id, ProfileRef, Prose, Url, Version } from '../../model/scalars.js';
import type { FamilyName, Sign } from '../../model/terms.js';
import type { IntegerType } from '../../model/value-type.js';
import type { RuleText } from './expression.js';
import type { WrittenType } from './method.js';

/** @pattern ^[A-Za-z0-9._-]+\.ya?ml$ */
export type BundleFile = string;

export interface WrittenIdentity {
  id: Id;
  version: Version;
  title: Prose;
  status: 'draft' | 'experimental' | 'stable' | 'deprecated';
  summary: Prose;
  description?: Prose;
  license?: Prose;
  specification?: {
    name: Prose;
    title: Prose;
    version: Version;
    url: Url;
    /** @format date */
    updated: string;
    status: 'draft' | 'review' | 'final' | 'living' | 'deprecated' | 'superseded' | 'unknown';
  };
  supersedes?: ProfileRef;
  superseded_by?: ProfileRef;
  maintainers?: Prose[];
  compatibility?: { interface: 'full' | 'partial'; notes: Prose[] };
  provenance?: {
    source:
      'upstream-specification' | 'upstream-implementation' | 'ecosystem-convention' | 'composite';
    derived_from: Prose;
    interpretation_notes: Prose[];
  };
}

export type WrittenProfileType =
  | {
      /**
       * Each contract chooses one, and keeps to it.
       * @minItems 1
       */
      one_of: IntegerType[];
    }
  | { struct: Record<string, WrittenType> }
  | { union: Record<string, WrittenType[]> };

export interface ProfileDocument extends DocumentRoot {
  estamora_spec_version: '1.0';
  profile: WrittenIdentity;
  /** Takes that profile's methods, rules and vectors. An entry here replaces the one with its id. */
  extends?: ProfileRef;
  /** Profiles that such a contract must meet as well. They run beside this one. */
  with?: ProfileRef[];
  /** With any one of these signs, a contract is judged by this profile unasked. */
  detect?: Sign[];
  family?: FamilyName;
  /** By name, which a method gives as `{ kind: custom, name }`. A contract may name them otherwise. */
  types?: Record<string, WrittenProfileType>;
  /** What the family finds out about each contract, by the names that rules use. */
  values?: Record<string, { type: WrittenType; summary: Prose }>;
  /** The starting states that the family brings about, each with what it is. */
  states?: Record<string, Prose>;
  /** Other contracts that the rules read, by name, each with the rule that gives its address. */
  contracts?: Record<string, RuleText>;
  includes: {
    /** Required unless the profile extends another. */
    methods?: BundleFile;
    authorization?: BundleFile;
    events?: BundleFile;
    behavior?: BundleFile;
    invariants?: BundleFile;
    failures?: BundleFile;
    /** Folders in the bundle's vectors/. */
    vectors: Id[];
    /** Folders in the corpus's vectors/. */
    shared_vectors?: Id[];
  };
  excludes?: Exclusion[];
  /**
   * Only the corpus's `safety` profile has these. It needs no methods and no vectors.
   * @minItems 1
   */
  safeguards?: Safeguard[];
}
