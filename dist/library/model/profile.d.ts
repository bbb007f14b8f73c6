import type { AuthorizationRule } from './authorization.js';
import type { Behavior } from './behavior.js';
import type { Waiver } from './waiver.js';
import type { EventDefinition } from './event.js';
import type { Expression } from './expression.js';
import type { Failure } from './failure.js';
import type { Invariant } from './invariant.js';
import type { Method } from './method.js';
import type { OwnCheck } from './own-check.js';
import type { Safeguard } from './safeguard.js';
import type { Digest, Id, ProfileRef, Prose, Version } from './scalars.js';
import type { Sign, Terms } from './terms.js';
import type { Vector } from './vector.js';
export interface ProfileIdentity {
    id: Id;
    version: Version;
    title: Prose;
}
/** A shared or inherited vector that this profile does not run. */
export interface Exclusion {
    vector: Id;
    reason: Prose;
}
/** A bundle as the engine sees it: its documents merged, with those of the profile it extends. */
export interface Profile {
    identity: ProfileIdentity;
    digest: Digest;
    /** Itself, or for a config's bundle the corpus's profile that it extends, if there is one. */
    base?: ProfileRef;
    /** The ids of the methods that a config's bundles add to it. */
    addedMethods: string[];
    terms: Terms;
    /** The signs by which a contract is recognised, and the number by which it claims the standard. */
    detect: Sign[];
    sep?: number;
    /** The profiles that such a contract must meet as well. */
    with: ProfileRef[];
    /** In a run, the profile that this one came with, whose family then sets the contract up. */
    within?: Profile;
    methods: Method[];
    authorization: AuthorizationRule[];
    events: EventDefinition[];
    behaviors: Behavior[];
    invariants: Invariant[];
    failures: Failure[];
    /** Other contracts that its rules read, by the expression that gives the address of each. */
    contracts: ReadonlyMap<string, Expression>;
    /** The team's own, which add to every profile. */
    checks: OwnCheck[];
    /** What it requires of every function, whatever the function is for. */
    safeguards: Safeguard[];
    excludes: Exclusion[];
    /** The vectors that a config's bundles exclude, and the rules that they replace. */
    concessions: Waiver[];
    /** Its own, the inherited, the shared and the team's, in order of id. Excluded ones are among them. */
    vectors: Vector[];
}
export interface ProfileChoice {
    profile: Profile;
    /** Who named it. A caller's is pinned, and a default gives way to whatever is recognised. */
    namedBy?: 'caller' | 'config' | 'default';
    /** Takes the place of `profile` where the target is a Stellar Asset Contract. */
    assetProfile?: Profile;
}
