import type { AuthorizationRule } from './authorization.js';
import type { Behavior } from './behavior.js';
import type { Waiver } from './config.js';
import type { EventDefinition } from './event.js';
import type { Failure } from './failure.js';
import type { Invariant } from './invariant.js';
import type { Method } from './method.js';
import type { Digest, DocumentRoot, Id, ProfileRef, Prose, Url, Version } from './scalars.js';
import type { Vector } from './vector.js';
/** @pattern ^[A-Za-z0-9._-]+\.ya?ml$ */
export type BundleFile = string;
export interface ProfileIdentity {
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
    compatibility?: {
        interface: 'full' | 'partial';
        notes: Prose[];
    };
    provenance?: {
        source: 'upstream-specification' | 'upstream-implementation' | 'ecosystem-convention' | 'composite';
        derived_from: Prose;
        interpretation_notes: Prose[];
    };
}
/** A shared or inherited vector that this profile does not run. */
export interface Exclusion {
    vector: Id;
    reason: Prose;
}
export interface ProfileDocument extends DocumentRoot {
    estamora_spec_version: '1.0';
    profile: ProfileIdentity;
    /** Takes that profile's methods, rules and vectors. An entry here replaces the one with its id. */
    extends?: ProfileRef;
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
}
/** A bundle as the engine sees it: its documents merged, with those of the profile it extends. */
export interface Profile {
    identity: ProfileIdentity;
    digest: Digest;
    /** Itself, or for a config's bundle the corpus's profile that it extends, if there is one. */
    base?: ProfileRef;
    /** The ids of the methods that a config's bundles add to it. */
    addedMethods: string[];
    methods: Method[];
    authorization: AuthorizationRule[];
    events: EventDefinition[];
    behaviors: Behavior[];
    invariants: Invariant[];
    failures: Failure[];
    excludes: Exclusion[];
    /** The vectors that a config's bundles exclude, and the rules that they replace. */
    concessions: Waiver[];
    /** Its own, the inherited, the shared and the team's, in order of id. Excluded ones are among them. */
    vectors: Vector[];
}
