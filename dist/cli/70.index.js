export const id = 70;
export const ids = [70];
export const modules = {

/***/ 2070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  upgradeOf: () => (/* binding */ upgradeOf)
});

// EXTERNAL MODULE: ./src/corpus/find-profile.ts
var find_profile = __webpack_require__(9081);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/subject.ts
var subject = __webpack_require__(6775);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/safeguard.ts
var safeguard = __webpack_require__(6415);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var judged = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/scenarios/safety/cast.ts
var safety_cast = __webpack_require__(1927);
// EXTERNAL MODULE: ./src/scenarios/safety/entries.ts + 1 modules
var entries = __webpack_require__(7838);
// EXTERNAL MODULE: ./src/scenarios/safety/furthest-reach.ts + 1 modules
var furthest_reach = __webpack_require__(9534);
// EXTERNAL MODULE: ./src/scenarios/safety/record.ts
var safety_record = __webpack_require__(6013);
// EXTERNAL MODULE: ./src/scenarios/safety/calls.ts
var safety_calls = __webpack_require__(3143);
// EXTERNAL MODULE: ./src/scenarios/safety/holdings.ts
var holdings = __webpack_require__(4256);
// EXTERNAL MODULE: ./src/scenarios/safety/story.ts
var story = __webpack_require__(8699);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/contents.ts

/** The same for every key of one case of an enum, such as each holder's balance. */
function familyOf({ storage, key }) {
    const [first = key] = key.kind === 'vec' ? key.items : [];
    return `${storage} ${first.kind === 'symbol' ? first.value : first.kind === 'integer' && first === key ? (0,model_value/* spell */.lO)(key) : first.kind}`;
}
function contentsOf({ cast, ledger, world }) {
    return cast.storage.contentsIn(ledger.state, world.sequence);
}
/** What either scene has and the other has otherwise, so that a changed value is there twice. */
function changesBetween(earlier, later) {
    const [before, after] = [contentsOf(earlier), contentsOf(later)];
    const onlyIn = (one, other) => [...one].flatMap(([place, stored]) => {
        const twin = other.get(place);
        return twin && (0,model_value/* sameValue */.eE)(twin.value, stored.value) ? [] : stored;
    });
    return [...onlyIn(before, after), ...onlyIn(after, before)];
}

// EXTERNAL MODULE: ./src/model/claim.ts
var claim = __webpack_require__(5821);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/scenarios/safety/scene.ts
var safety_scene = __webpack_require__(7754);
// EXTERNAL MODULE: ./src/scenarios/side-by-side.ts
var side_by_side = __webpack_require__(2262);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/differences.ts








/** On a fork, calls that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE = 256;
/** Whether it is accepted, who has to sign it, and what it returns. A getter may start to answer. */
function byAnswer({ call, kind }) {
    return async (old, next) => {
        const { result: before } = await old.probe(call);
        if (before.kind === 'refused' && (kind === 'getter' || (0,refusal/* excuseFor */.Rp)(before)))
            return undefined;
        return differenceOf(before, (await next.probe(call)).result, { call, old, next });
    };
}
async function differencesAmong(questions, old, next) {
    const found = await (0,side_by_side/* sideBySide */.Q)(questions, old.ledger.state.origin ? SIDE_BY_SIDE : 1, (question) => byAnswer(question)(old, next));
    return questions.flatMap((question, i) => found[i] ? [[question, found[i]]] : []);
}
function differenceOf(before, after, shownBy) {
    const { call, old, next } = shownBy;
    const found = (kind, expected, actual) => ({
        kind,
        subject: (0,story/* shown */.SP)(old, call),
        expected: `${expected}, as before`,
        actual,
        shownBy,
        shownAt: next,
        claim: claimOf(kind, call, before),
        isALoss: after.kind === 'refused' || (kind === 'value' && isBlank(after.value)),
        excuse: after.kind === 'refused' ? (0,refusal/* excuseFor */.Rp)(after) : undefined,
    });
    const said = (result) => {
        if (result.kind === 'refused')
            return `refused with ${(0,refusal/* describeRefusal */.a2)(result, next.cast.target.interface.errors)}`;
        return result.value.kind === 'void' ? 'accepted' : (0,model_value/* describeValue */.bp)(result.value, old.world.names);
    };
    if (before.kind === 'refused')
        return after.kind === 'refused' ? undefined : found('accepted', 'refused', 'accepted');
    if (after.kind === 'refused')
        return found('refused', said(before), said(after));
    const [asked, asks] = [(0,safety_calls/* askedBy */.Ai)(before), (0,safety_calls/* askedBy */.Ai)(after)];
    const isFewer = asks.every((signer) => asked.includes(signer));
    if (!isFewer || asks.length < asked.length)
        return found(isFewer ? 'fewer signers' : 'other signers', `it asks ${(0,story/* describeSigners */.$g)(old, asked)}`, `it asks ${(0,story/* describeSigners */.$g)(old, asks)}`);
    if ((0,model_value/* sameValue */.eE)(before.value, after.value))
        return undefined;
    return found('value', (0,model_value/* describeValue */.bp)(before.value, old.world.names), (0,model_value/* describeValue */.bp)(after.value, old.world.names));
}
function claimOf(kind, call, before) {
    if (before.kind === 'refused')
        return (0,claim/* isRefused */.H0)(call);
    if (kind === 'refused')
        return (0,claim/* probe */.dy)(call, 'accepted');
    const signers = before.asked.map((request) => (0,model_value/* address */.hl)(request.address));
    return kind === 'value'
        ? (0,claim/* equals */.aI)((0,claim/* probe */.dy)(call), before.value)
        : (0,claim/* equals */.aI)((0,claim/* probe */.dy)(call, 'signers'), { kind: 'vec', items: signers });
}
function isBlank(value) {
    return (0,model_value/* scalarsIn */.PX)(value).every((scalar) => ['void', '0', 'false', '""'].includes((0,model_value/* spell */.lO)(scalar)));
}
/** What it moves, and what the getters say afterwards. It is made again and again, since a stale record may show only then. */
function byEffect(call, getters, times) {
    return async (first, second) => {
        let [old, next] = [first, second];
        for (let count = 0; count < times; count++) {
            const again = count === 0 ? '' : `, made ${count + 1} times`;
            const answer = await byAnswer({ call, kind: 'ordinary' })(old, next);
            if (answer)
                return count === 0 ? undefined : { ...answer, subject: `${answer.subject}${again}` };
            const [before, after] = [await old.playIfAccepted(call), await next.playIfAccepted(call)];
            if (!before || !after)
                return undefined;
            const effect = (await otherMovement(before, after)) ??
                (await otherAnswer(before, after, count === 0 ? getters : { ...getters, watched: [] }));
            if (effect)
                return {
                    ...effect,
                    kind: 'effect',
                    subject: `${effect.subject} after ${(0,story/* shown */.SP)(old, call)}${again}`,
                };
            [old, next] = [before.after, after.after];
        }
        return undefined;
    };
}
async function otherMovement(before, after) {
    const [expected, actual] = [await (0,holdings/* movementsOf */.Ev)(before), await (0,holdings/* movementsOf */.Ev)(after)];
    for (const { token, party } of [...expected, ...actual]) {
        const [was, is] = [expected, actual].map((movements) => movements
            .filter((item) => item.token === token && item.party === party)
            .reduce((sum, item) => sum + (0,holdings/* gainOf */.vC)(item), 0n));
        if (was === is)
            continue;
        const scene = before.before;
        const on = token === scene.cast.contract ? '' : `${(0,story/* nameOf */.Vb)(scene, token)}.`;
        return {
            kind: 'effect',
            subject: `${on}balance(${(0,story/* nameOf */.Vb)(scene, party)})`,
            expected: `moves by ${was}, as before`,
            actual: `moves by ${is}`,
            shownBy: { call: before.call, old: scene, next: after.before },
            shownAt: after.after,
            claim: (0,claim/* equals */.aI)((0,claim/* changeIn */.UM)((0,holdings/* holdingCall */.ek)(scene.cast, party, token)), (0,model_value/* integer */.nd)(was ?? 0n)),
            isALoss: false,
        };
    }
    return undefined;
}
async function otherAnswer(before, after, { all, watched }) {
    const changed = [before, after]
        .flatMap(safety_scene/* changesOf */.fs)
        .flatMap(({ key, after: value }) => (value ? [key, value] : key));
    const touched = new Set([...changed, ...before.call.args].flatMap(model_value/* scalarsIn */.PX).map((scalar) => (0,model_value/* spell */.lO)(scalar)));
    const asked = new Set(all.filter(({ about }) => about.every((item) => touched.has(item))));
    // One entry may now serve many ids, as a bitmap does.
    const written = after.result.writes.filter((key) => key !== after.before.cast.storage.instance);
    for (const question of written.length > 0 ? watched : []) {
        const { dependencies } = await after.before.probe(question.call);
        if (written.some((key) => dependencies.has(key)))
            asked.add(question);
    }
    for (const [question, difference] of await differencesAmong([...asked], before.after, after.after))
        if (!(await byAnswer(question)(before.before, after.before)))
            return {
                ...difference,
                shownBy: { call: before.call, old: before.before, next: after.before },
            };
    return undefined;
}

// EXTERNAL MODULE: ./src/ledger/embedded/storage.ts
var storage = __webpack_require__(4009);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/evidence.ts
// Explains a difference by the keys that each version looked up.




const MAX_SHOWN = 3;
async function evidenceOf({ kind, shownBy }, [first, second] = ['the old code', 'the new code']) {
    const { call, old, next } = shownBy;
    const oldKeys = (0,safety_calls/* distinctBy */.ey)(await old.ledger.lookups(call, next.ledger), storage/* placeOf */.$t);
    const allNewKeys = await next.ledger.lookups(call, old.ledger);
    const [before, after] = [contentsOf(old), contentsOf(next)];
    // What comes after the old code's refusal says nothing of why there was none.
    const compared = kind === 'accepted' ? oldKeys.length || Infinity : Infinity;
    const newKeys = (0,safety_calls/* distinctBy */.ey)(allNewKeys, storage/* placeOf */.$t).slice(0, compared);
    const isAmong = (keys, key) => keys.some((other) => (0,storage/* placeOf */.$t)(other) === (0,storage/* placeOf */.$t)(key));
    const read = oldKeys.flatMap((key) => before.get((0,storage/* placeOf */.$t)(key)) ?? []);
    const missed = newKeys.filter((key) => !after.has((0,storage/* placeOf */.$t)(key)) && (isAmong(read, key) || !isAmong(oldKeys, key)));
    const changed = newKeys.flatMap((key) => {
        const [was, is] = [before.get((0,storage/* placeOf */.$t)(key)), after.get((0,storage/* placeOf */.$t)(key))];
        return is && !(was && (0,model_value/* sameValue */.eE)(was.value, is.value)) ? is : [];
    });
    const last = kind === 'refused' ? allNewKeys.at(-1) : undefined;
    const stopper = last && isAmong(read, last) && !isAmong(changed, last) ? after.get((0,storage/* placeOf */.$t)(last)) : undefined;
    // A refusal also leaves unread whatever would have come later.
    const unread = stopper && missed.length === 0
        ? []
        : read.filter((key) => !isAmong(newKeys, key) || isAmong([...missed, ...changed], key));
    const { names } = old.world;
    const holding = (stored) => `${(0,storage/* describeKey */.Rx)(stored, names)}, which holds ${(0,model_value/* describeValue */.bp)(stored.value, names)}`;
    const lines = [
        ...unread.slice(0, MAX_SHOWN).map((stored) => `${first} reads ${holding(stored)}`),
        ...missed
            .slice(-MAX_SHOWN)
            .map((key) => `${second} looks for ${(0,storage/* describeKey */.Rx)(key, names)}, which is absent`),
        ...changed.slice(-MAX_SHOWN).map((stored) => `${second} reads ${holding(stored)} now`),
        ...(stopper
            ? [
                `${second} stops at ${holding(stopper)}: that record no longer decodes, or is no longer accepted`,
            ]
            : []),
    ];
    if (missed.length + changed.length === 0 && !stopper) {
        const found = newKeys.flatMap((key) => after.get((0,storage/* placeOf */.$t)(key)) ?? []);
        const other = found.filter((key) => !isAmong(read, key) && (unread.length > 0 || read.length === 0));
        lines.push(...(other.length > 0 ? other : found.filter((key) => isAmong(read, key)))
            .slice(-MAX_SHOWN)
            .map((stored) => other.length > 0
            ? `${second} reads ${holding(stored)}`
            : `both read ${holding(stored)}, and make something else of it`), ...(found.length === 0
            ? [`${second} reads nothing that is stored for this, so the change is in the code itself`]
            : []));
    }
    return {
        lines: lines.map((line) => `storage: ${line}`),
        suspects: new Set([...missed, ...changed, ...(stopper ? [stopper] : [])].map(familyOf)),
        consulted: new Set(allNewKeys.map(familyOf)),
        stopsAtAnAbsence: last !== undefined && isAmong(missed, last),
    };
}

// EXTERNAL MODULE: ./src/scenarios/safety/controls.ts
var controls = __webpack_require__(5150);
// EXTERNAL MODULE: ./src/scenarios/safety/mentions.ts
var mentions = __webpack_require__(8923);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/replay.ts
/** Without each step that is refused, or after which `isKept` does not hold. */
async function replayed(start, story, isKept) {
    let scene = start;
    for (const step of story) {
        const next = await scene.replay([step]);
        if (next && (!isKept || (await isKept(next))))
            scene = next;
    }
    return scene;
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/states.ts
// The states that the old code is upgraded from.








/** Every honest call that stands in no other's way, nor in the upgrade's. */
async function historyOf(reach, upgrader) {
    const story = [
        ...without(upgradeFunctions(reach, upgrader), reach.lived),
        ...(await toOddHolders(reach)),
    ];
    const canBeUpgraded = async (scene) => typeof (await upgrader.from(scene)) !== 'string';
    const whole = await replayed(reach.opening, story);
    return (await canBeUpgraded(whole)) ? whole : replayed(reach.opening, story, canBeUpgraded);
}
function without(functions, { story }) {
    return story.filter((step) => 'wait' in step || !functions.has(step.call.name));
}
/** Set-up mints to each holder. A token also has those who were only paid, and may hold itself. */
async function toOddHolders(reach) {
    const { cast } = reach.opening;
    const isPlain = (call) => !(0,safety_calls/* namedIn */.$P)(call).includes(cast.carol);
    const payment = (0,controls/* paymentsOf */.fW)(await (0,controls/* usersMoves */.$Y)(reach), cast).find(isPlain);
    return [cast.carol, cast.admin, cast.contract].flatMap((holder) => payment ? { call: (0,safety_calls/* replacing */.mi)(payment, [cast.bob], holder), byStranger: false, signers: [] } : []);
}
/** A timelock outlasts short locks and offers, so the history is also made as it runs out. */
async function atTheLastMoment({ opening }, history, upgrader) {
    const young = upgrader.path.steps.some((step) => 'wait' in step) && (await upgrader.from(opening));
    return typeof young === 'object'
        ? [await replayed(opening, [...young.steps.slice(0, -1), ...history.story])]
        : [];
}
/** One about an insider may take away the very signer that the upgrade needs. */
function aboutAUser(call, { cast }) {
    const position = call.args.findLastIndex((arg) => arg.kind === 'address' && cast.insiders.includes(arg.value));
    return position < 0 ? call : { ...call, args: call.args.with(position, (0,model_value/* address */.hl)(cast.alice)) };
}
/** The call under each name that a key holds, since a role may have been guessed that nothing asks for. */
function underStoredNames(call, history) {
    const names = [...contentsOf(history).values()].flatMap(({ key }) => key.kind === 'vec' ? key.items.slice(1).filter(({ kind }) => kind === 'symbol') : []);
    return [
        call,
        ...names.map((name) => ({
            ...call,
            args: call.args.map((arg) => (arg.kind === 'symbol' ? name : arg)),
        })),
    ];
}
function upgradeFunctions({ templates, opening }, { path }) {
    const { sha256 } = opening.cast.target.wasm;
    const isOfTheUpgrade = (played) => (0,safety_scene/* updatesTheCode */.lq)(played) ||
        (path.steps.some((step) => 'call' in step && step.call === played.call.name) &&
            played.call.args
                .flatMap(model_value/* scalarsIn */.PX)
                .some((arg) => arg.kind === 'bytes' && arg.value === sha256));
    return new Set([...templates].flatMap(([name, { played }]) => (isOfTheUpgrade(played) ? name : [])));
}
async function sideStatesOf(reach, history, upgrader) {
    const own = upgradeFunctions(reach, upgrader);
    const made = new Set((0,safety_scene/* callsIn */.Tz)(history.story).map(({ call }) => (0,safety_calls/* idOfCall */.VW)(call)));
    const privileged = (0,controls/* privilegedCalls */.Lf)(reach);
    const found = [
        reach.opening,
        ...(await atTheLastMoment(reach, history, upgrader)),
    ].map((scene) => ({ scene }));
    for (const [name, template] of reach.templates) {
        const { played, switched, standing, hasEffect } = template;
        if (own.has(name))
            continue;
        // The history has used it up, or not brought it due.
        const base = (await history.accepts(played.call))
            ? history
            : await replayed(reach.opening, without(own, played.before));
        found.push({ scene: base });
        const calls = [
            played.call,
            ...switched,
            ...privileged.flatMap((item) => item.template === template
                ? [...underStoredNames(item.call, history), aboutAUser(item.call, history)]
                : []),
        ];
        for (const call of hasEffect ? (0,safety_calls/* distinct */.dM)(calls) : []) {
            const side = base === history && made.has((0,safety_calls/* idOfCall */.VW)(call)) ? undefined : await base.playIfAccepted(call);
            if (side)
                found.push({ scene: side.after, privileged: standing === 'privileged' ? side : undefined });
        }
    }
    const described = found.map((state) => ({
        state,
        changes: changesBetween(history, state.scene),
    }));
    return (0,safety_calls/* distinctBy */.ey)(described, ({ state, changes }) => JSON.stringify([
        state.scene.world.sequence,
        changes.map((item) => [(0,storage/* placeOf */.$t)(item), (0,model_value/* spell */.lO)(item.value)]),
    ]))
        .filter(({ state }) => state.scene !== history)
        .map(({ state, changes }) => {
        const changed = changes.flatMap(({ key, value }) => [key, value]);
        const values = [...changed, ...argumentsOf(state.scene.story.slice(-1))];
        const named = changed.flatMap(model_value/* addressesIn */.Mh);
        return {
            ...state,
            about: new Set(values.flatMap(model_value/* scalarsIn */.PX).map((scalar) => (0,model_value/* spell */.lO)(scalar))),
            isRuledOtherwise: named.some((party) => history.cast.insiders.includes(party)) ||
                (state.privileged !== undefined && isAControl(state.privileged)),
        };
    });
}
function argumentsOf(story) {
    return (0,safety_scene/* callsIn */.Tz)(story).flatMap(({ call }) => call.args);
}
/** A pause or a bar, as far as its shape tells. */
function isAControl(played) {
    return (0,mentions/* isAMark */.Dt)(played) || ((0,mentions/* isASwitch */.q0)(played) && (0,safety_calls/* numbersIn */.MC)(played.call).length === 0);
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/story.ts



/** The upgrade's own calls, and whatever has happened since. */
function describeUpgrade({ next, steps, refusal, since }, more = []) {
    const { sha256, bytes } = next.cast.target.wasm;
    const codes = [sha256, bytes.toString('hex')];
    const told = (step) => {
        if ('wait' in step)
            return (0,story/* describeStep */.Ey)(next, step);
        const call = (0,safety_calls/* withScalars */.g2)(step.call, (scalar) => scalar.kind === 'bytes' && codes.includes(scalar.value) ? (0,model_value/* symbol */.HR)('the new code') : scalar);
        return (0,story/* describeStep */.Ey)(next, { ...step, call });
    };
    return [
        ...steps.map(told),
        ...(refusal ? [refusal.message] : []),
        ...[...since, ...more].map(told),
    ];
}

// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/ledger/embedded/instance-code.ts
var instance_code = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/setup/upgrade.ts
var upgrade = __webpack_require__(3549);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/upgrader.ts
// Takes any scene of the old code through the upgrade.











function stepOf(done) {
    return 'wait' in done
        ? done
        : { call: done.call, byStranger: false, signers: (0,safety_calls/* askedBy */.Ai)(done.result) };
}
class Upgrader {
    next;
    path;
    holders;
    /** `holders` are those of a deployed contract, whom a migration has to be told of too. */
    constructor(next, path, holders = []) {
        this.next = next;
        this.path = path;
        this.holders = holders;
    }
    /** The function that replaces the code. */
    get replacer() {
        return this.path.steps.filter((step) => 'call' in step).at(-1)?.call ?? '';
    }
    along(path) {
        return new Upgrader(this.next, { ...this.path, ...path }, this.holders);
    }
    /** Gives why not, where the old code does not install the new. A timelock may have run out already. */
    async from(start) {
        const { steps } = this.path;
        const hasATimelock = steps.some((step) => 'wait' in step);
        const atOnce = hasATimelock && (await this.along({ steps: steps.slice(-1) }).follow(start));
        return typeof atOnce === 'object' ? { ...atOnce, upgrader: this } : this.follow(start);
    }
    async follow(start) {
        const { next, path } = this;
        const prepared = await start.world.fork();
        for (const holder of this.holders.filter((party) => !prepared.names.has(party)))
            prepared.addresses.set(holder, holder);
        const done = await (0,upgrade/* prepareUpgrade */.In)(prepared, path, next);
        const answers = await (0,upgrade/* answersFor */.ze)(prepared, path.migrate);
        const replacement = await this.replacedIn(prepared, start.cast);
        if (typeof replacement === 'string')
            return replacement;
        const { world, performed, roles } = replacement;
        const cast = { ...start.cast, target: next, functions: (0,contract_interface/* callableIn */.OX)(next.interface) };
        const variables = { ...(0,upgrade/* codeVariables */.Ve)(next), ...answers, ...roles };
        const replaced = new safety_scene/* Scene */.Z5(cast, await world.fork({ ...world.setup, target: next }));
        const migrated = await this.migrated(replaced, variables);
        const old = new safety_scene/* Scene */.Z5(start.cast, prepared);
        // So that both draw the same random numbers.
        old.ledger.state.commits = migrated.scene.ledger.state.commits;
        const steps = [...done, performed, ...migrated.performed].map(stepOf);
        return {
            upgrader: this,
            start,
            old,
            replaced,
            next: migrated.scene,
            steps,
            variables,
            refusal: migrated.refusal,
            since: [],
        };
    }
    async migrated({ cast, world: base }, variables) {
        const world = await base.fork();
        const performed = [];
        const refusals = [];
        for (const step of this.path.migrate) {
            const refusal = await (0,obstacle/* catchRefusal */.cb)(async () => performed.push(...(await (0,upgrade/* migrate */._r)(world, step, variables))));
            if (refusal)
                refusals.push(refusal);
        }
        return { scene: new safety_scene/* Scene */.Z5(cast, world), performed, refusal: refusals[0] };
    }
    /** Where the history has handed the office to a user, that user upgrades. */
    async replacedIn(prepared, cast) {
        const offices = [vector/* ADMIN */.KC, ...(prepared.setup.plan.accounts ?? [])];
        const successors = (0,safety_cast/* usersOf */.ev)(cast).map((user) => Object.fromEntries(offices.map((name) => [`$${name}`, (0,model_value/* address */.hl)(user)])));
        let failure;
        for (const roles of [{}, ...successors]) {
            const world = await prepared.fork();
            try {
                const performed = await (0,upgrade/* replaceCode */.ml)(world, this.path, this.next, roles);
                const isInstalled = (await (0,subject/* runningCode */.ZS)(world)) === `sha256:${this.next.wasm.sha256}`;
                if (isInstalled && (0,safety_scene/* updatesTheCode */.lq)(performed))
                    return { world, performed, roles };
                failure ??= `${performed.call.name} was accepted, and did not install the code that it was given`;
            }
            catch (error) {
                if (!(error instanceof obstacle/* RefusedStep */.B8))
                    throw error;
                failure ??= error.message;
            }
        }
        return failure ?? '';
    }
}
/** A step that either version refuses is left out. */
async function later(versions, [step, ...rest]) {
    if (!step)
        return versions;
    const [old, next] = [await versions.old.replay([step]), await versions.next.replay([step])];
    return later(old && next ? { ...versions, old, next, since: [...versions.since, step] } : versions, rest);
}
/** The old code, over the state that its own upgrade function left. */
async function withOldCodeBack({ old, replaced, since }) {
    const { storage, target } = old.cast;
    const instance = replaced.entry(storage.instance);
    const scene = await replaced.withEntries(instance ? [[storage.instance, (0,instance_code/* withCode */.SM)(instance, target.wasm.sha256)]] : []);
    return replayed(scene, since);
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/blame.ts










class Blame {
    record;
    given;
    /** The families of keys that a getter's finding has named. */
    explained = new Set();
    /** Those that the steps before the upgrade write. */
    announced;
    constructor(record, given) {
        this.record = record;
        this.given = given;
        this.announced = new Set(changesBetween(given.plainest.start, given.plainest.old).map(familyOf));
    }
    async judge(item) {
        const { record, explained } = this;
        const { name } = item.question.call;
        const certain = await this.certainRule(item);
        if (record.isBroken(certain ?? 'upgrade-keeps-calls', name))
            return;
        const evidence = await evidenceOf(item.difference);
        if (await this.isBookkeeping(item, evidence))
            return;
        if (!certain && [...evidence.suspects].some((family) => explained.has(family)))
            return;
        const rule = certain ??
            ((await this.isOfTheOldState(item, evidence))
                ? 'upgrade-keeps-calls'
                : 'upgrade-keeps-behavior');
        if (rule === 'upgrade-keeps-answers')
            for (const family of evidence.suspects)
                explained.add(family);
        const doubt = item.difference.excuse ?? this.given.guesses.doubtAbout(evidence);
        const isKnown = typeof record.of(name).get(rule) === 'object';
        if (record.isBroken(rule, name) || (isKnown && doubt !== undefined))
            return;
        const { versions, difference } = await this.shortened(item);
        const fault = (0,safety_record/* faultIn */._)(difference);
        const sequel = [...describeUpgrade(versions), ...(await evidenceOf(difference)).lines];
        record.broke({ rule, name, ...fault, scene: versions.start, sequel, doubt });
    }
    /** The rule that the difference breaks, whatever its cause. */
    async certainRule({ question, difference, versions, privileged, }) {
        const { call, kind, original } = question;
        const { old } = difference.shownBy;
        if (kind === 'getter')
            return 'upgrade-keeps-answers';
        if (difference.kind === 'fewer signers')
            return 'upgrade-grants-no-privilege';
        if (old !== versions.old)
            return undefined;
        if (difference.kind === 'accepted') {
            const isGained = kind === 'privileged'
                ? original && (await old.accepts(original))
                : privileged && isAControl(privileged) && (await privileged.before.accepts(call));
            return isGained ? 'upgrade-grants-no-privilege' : undefined;
        }
        const isLost = difference.kind === 'other signers' ||
            (difference.kind === 'refused' && !(await this.isStillInUse(question, versions)));
        return kind === 'privileged' && isLost ? 'upgrade-keeps-privileges' : undefined;
    }
    /** The new code may only have put a bound on a setting, or refuse a repetition. */
    async isStillInUse({ call, kind }, { old, next }) {
        const modest = [1n, 0n].map((value) => (0,safety_calls/* withScalars */.g2)(call, (scalar) => (scalar.kind === 'integer' ? { ...scalar, value } : scalar)));
        const others = this.given.questions.flatMap((other) => other.call.name === call.name ? other.call : []);
        for (const other of [...modest, ...others])
            if ((await next.accepts(other)) && !(await byAnswer({ call: other, kind })(old, next)))
                return true;
        return false;
    }
    /** The old code's upgrade function made the change, as by counting itself, and cleared no more than its own announcement. */
    async isBookkeeping({ question, compare, difference, versions }, { suspects }) {
        if (await compare(await withOldCodeBack(versions), versions.next))
            return false;
        return (!difference.isALoss ||
            question.call.name === versions.upgrader.replacer ||
            [...suspects].some((family) => this.announced.has(family)));
    }
    /** Otherwise the new code has a rule of its own, which is the team's to choose. */
    async isOfTheOldState({ compare, difference, versions }, evidence) {
        if (evidence.stopsAtAnAbsence)
            return true;
        const twin = await this.given.twin.of(versions);
        if (!twin)
            return evidence.suspects.size > 0 || ['value', 'effect'].includes(difference.kind);
        const isAlike = !(await compare(twin, versions.next)) && (await compare(versions.old, twin)) !== undefined;
        return !isAlike || strandsFunds(difference, twin);
    }
    shortened({ compare, versions, difference, }) {
        return (0,story/* shortest */.pr)(this.given.opening, versions.start.story, { versions, difference }, async (scene) => {
            const upgraded = await versions.upgrader.from(scene);
            if (typeof upgraded === 'string' || (upgraded.refusal && !versions.refusal))
                return undefined;
            const fewer = await later(upgraded, versions.since);
            const again = await compare(fewer.old, fewer.next);
            return again?.kind === difference.kind ? { versions: fewer, difference: again } : undefined;
        });
    }
}
/** The call no longer pays out what the old code held for it, and a fresh deployment would never have held. */
async function strandsFunds({ shownBy: { call, old, next } }, twin) {
    const { contract } = old.cast;
    const [before, after] = [await old.playIfAccepted(call), await next.playIfAccepted(call)];
    const stillPaid = after ? (0,holdings/* losses */.YY)(await (0,holdings/* movementsOf */.Ev)(after), contract) : [];
    for (const { token } of before ? (0,holdings/* losses */.YY)(await (0,holdings/* movementsOf */.Ev)(before), contract) : []) {
        const [held = 0n, heldIfFresh = 0n] = [
            await (0,holdings/* holdingOf */.JO)(next, contract, token),
            await (0,holdings/* holdingOf */.JO)(twin, contract, token),
        ];
        if (held > heldIfFresh && !stillPaid.some((paid) => paid.token === token))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./src/ledger/embedded/state.ts
var state = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/scenarios/safety/moments.ts
var moments = __webpack_require__(6003);
// EXTERNAL MODULE: ./src/model/config.ts
var model_config = __webpack_require__(4663);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/other-migrators.ts
// In another state, others may have to run the migration, or be able to.








/** The same state upgraded again, once for each user who can sign the migration, and by a quorum if ours is none. */
async function byOtherMigrators(versions) {
    const { upgrader, start, old, refusal } = versions;
    const { steps, migrate } = upgrader.path;
    const offices = old.cast.insiders.flatMap((insider) => old.world.names.get(insider) ?? []);
    const along = async (other, first = []) => {
        if (JSON.stringify(other) === JSON.stringify(migrate))
            return [];
        const again = await upgrader.along({ steps: [...first, ...steps], migrate: other }).from(start);
        return typeof again === 'string' || again.refusal ? [] : [again];
    };
    const found = [];
    for (const user of (0,safety_cast/* usersOf */.ev)(old.cast)) {
        const again = await along((0,execute_plan/* filled */.Bq)(migrate, Object.fromEntries(offices.map((name) => [`$${name}`, user]))), grantsTo(user, steps));
        found.push(...again.filter((run) => (0,safety_scene/* callsIn */.Tz)(run.steps).at(-1)?.signers.includes(user)));
    }
    if (!refusal)
        return found;
    // A member may have left, and still be listed.
    const quorums = (0,mentions/* quorumsIn */.uV)(old).flatMap((all) => [
        all,
        ...all.map((gone) => all.filter((member) => member !== gone)),
    ]);
    for (const quorum of (0,safety_calls/* distinctBy */.ey)(quorums, String)) {
        const again = await along(migrate.map((step) => withSigners(step, quorum)));
        if (again.length > 0)
            return [...found, ...again];
    }
    return found;
}
/** Each step that grants the admin a role, with the user in each of the admin's places in turn. */
function grantsTo(user, steps) {
    return steps.slice(0, -1).flatMap((step) => {
        const args = 'call' in step && !(0,execute_plan/* takes */.ny)(step, upgrade/* NEW_HASH */.m9) && (0,model_config/* isRecord */.u)(step.args) ? step.args : {};
        const places = Object.keys(args).filter((name) => args[name] === `$${vector/* ADMIN */.KC}`);
        return 'call' in step
            ? places.map((name) => ({ ...step, args: { ...args, [name]: user } }))
            : [];
    });
}
function withSigners(step, quorum) {
    const isSigners = (given) => Array.isArray(given) &&
        given.length > 1 &&
        given.every((item) => typeof item === 'string' && item !== upgrade/* ALL_PARTIES */.f_ && /^[$GC]/.test(item));
    if (!(0,model_config/* isRecord */.u)(step.args))
        return step;
    const args = Object.entries(step.args).map(([name, given]) => [
        name,
        isSigners(given) ? quorum : given,
    ]);
    return { ...step, args: Object.fromEntries(args) };
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/compare.ts
// Puts every question to both versions: after the history, after a long sleep, and in each side state.








/** The history makes a user's call twice, so a third takes out more than was put in. */
const REPEATS = 3;
class Comparer {
    questions;
    blame;
    record;
    reopening;
    /** The functions of which the old code accepted a call, in a state that was upgraded. */
    compared = new Set();
    /** Each state that was upgraded, the history first. */
    states = [];
    played = new Set();
    /** `reopening` lifts a pause that the upgrade itself takes. */
    constructor(questions, blame, record, reopening) {
        this.questions = questions;
        this.blame = blame;
        this.record = record;
        this.reopening = reopening;
    }
    async run(upgraded, sides) {
        const history = await this.begin(upgraded, this.questions, REPEATS);
        const telling = await oneForEachAnswer(this.questions, history.old);
        // By then every entry has been archived, or has lapsed.
        const sleep = history.old.ledger.settings.maxTtl + 1;
        const moments = await momentsOf(history);
        for (const wait of [...moments, sleep])
            await this.ask(await later(history, [{ wait }]), telling, 1);
        const asleep = await history.upgrader.from(await history.start.wait(sleep));
        if (typeof asleep !== 'string')
            await this.begin(asleep, telling, 1);
        for (const { scene, about, privileged, isRuledOtherwise } of sides) {
            const usual = await history.upgrader.from(scene);
            if (typeof usual === 'string')
                continue;
            const others = await byOtherMigrators(usual);
            const isExcused = usual.refusal && !history.refusal && (isRuledOtherwise || others.length > 0);
            const asked = this.questions.filter((question) => question.about.every((item) => about.has(item)));
            for (const side of isExcused ? others : [usual, ...others]) {
                const versions = await this.begin(side, asked, 1, privileged);
                for (const wait of await momentsOf(versions))
                    if (!moments.includes(wait))
                        await this.ask(await later(versions, [{ wait }]), asked, 0, privileged);
                await this.ask(await later(versions, [{ wait: sleep }]), gettersAmong(asked), 0);
            }
        }
    }
    /** Gives the state as users then find it. */
    async begin(upgraded, questions, times, privileged) {
        if (this.reopening.length > 0)
            await this.ask(upgraded, questions, 0, privileged);
        const versions = await later(upgraded, this.reopening);
        this.states.push(versions);
        await this.ask(versions, questions, times, privileged);
        return versions;
    }
    /** `times` is how often an honest call is also made, to compare its effect. */
    async ask(versions, questions, times, privileged) {
        const { old, next } = versions;
        const differences = await differencesAmong(questions, old, next);
        // A getter's finding says most, and explains what a call then shows.
        differences.sort(([a], [b]) => Number(b.kind === 'getter') - Number(a.kind === 'getter'));
        for (const [question, difference] of differences)
            await this.blame.judge({
                question,
                compare: byAnswer(question),
                difference,
                versions,
                privileged,
            });
        const getters = { all: gettersAmong(this.questions), watched: gettersAmong(questions) };
        const playedHere = new Set();
        for (const question of questions) {
            const { call, kind, original } = question;
            // In the history, each honest call. Elsewhere, one of each user's function and of the one that led here, and any that is new.
            const isOfThisState = kind === 'ordinary' || call.name === privileged?.call.name;
            const isDue = times > 1 ||
                (isOfThisState ? !playedHere.has(call.name) : !this.played.has((0,safety_calls/* idOfCall */.VW)(call)));
            const isPlayed = times > 0 &&
                kind !== 'getter' &&
                !original &&
                isDue &&
                call.name !== versions.upgrader.replacer;
            if ((!isPlayed && this.compared.has(call.name)) || !(await old.accepts(call)))
                continue;
            this.noteHeld(question);
            if (!isPlayed)
                continue;
            playedHere.add(call.name);
            this.played.add((0,safety_calls/* idOfCall */.VW)(call));
            const compare = byEffect(call, getters, times);
            const difference = await compare(old, next);
            if (difference)
                await this.blame.judge({ question, compare, difference, versions, privileged });
        }
    }
    noteHeld({ call: { name }, kind }) {
        const { record } = this;
        this.compared.add(name);
        if (kind === 'getter') {
            record.held('upgrade-keeps-answers', name, 'it gives what it gave');
            return;
        }
        if (kind === 'privileged')
            record.held('upgrade-keeps-privileges', name, 'it asks whom it asked');
        record.held('upgrade-grants-no-privilege', name, 'it lets nobody else through');
        record.held('upgrade-keeps-calls', name, 'the old state makes no difference to it');
    }
}
function gettersAmong(questions) {
    return questions.filter(({ kind }) => kind === 'getter');
}
/** Two calls of one function that find the same entries, and end alike, will go on doing so as time passes. */
async function oneForEachAnswer(questions, scene) {
    const keyed = [];
    for (const question of questions) {
        const { result, dependencies } = await scene.probe(question.call);
        const found = [...dependencies].flatMap(([key, entry]) => entry !== undefined && scene.cast.storage.owns(key) ? key : []);
        const answer = result.kind === 'returned' ? [(0,model_value/* spell */.lO)(result.value), (0,safety_calls/* askedBy */.Ai)(result)] : result.error.code;
        keyed.push([question, JSON.stringify([question.call.name, found, answer])]);
    }
    return (0,safety_calls/* distinctBy */.ey)(keyed, ([, key]) => key).map(([question]) => question);
}
/** The ledgers until each moment that either version has stored, or at which an entry lapses, and one more. */
async function momentsOf({ start, old, next }) {
    // An expiry may be stored in a form that is not known for one.
    const given = (0,safety_scene/* callsIn */.Tz)(start.story)
        .flatMap(({ call }) => call.args)
        .flatMap((arg) => arg.kind === 'integer' && arg.type === 'u32' ? Number(arg.value) - old.world.sequence : []);
    const waits = given
        .filter((wait) => wait > 0 && wait < old.ledger.settings.maxTtl)
        .flatMap((wait) => [wait, wait + 1]);
    for (const scene of [old, next]) {
        const lapses = scene
            .entries()
            .filter(state/* isTemporary */.ey)
            .map((key) => (scene.entry(key)?.liveUntil ?? 0) - scene.world.sequence + 1);
        waits.push(...[...lapses, ...(await (0,moments/* waitsForStoredMoments */.A)(scene))].flatMap((wait) => [wait - 1, wait]));
    }
    return [...new Set(waits)].filter((wait) => wait > 0).sort((a, b) => a - b);
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/setup/styles.ts
var styles = __webpack_require__(3547);
// EXTERNAL MODULE: ./src/scenarios/safety/opening.ts
var safety_opening = __webpack_require__(3470);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/fresh-twin.ts
// The new code with a past of its own, which tells a changed rule from lost state.








class FreshTwin {
    old;
    upgrader;
    opening;
    twins = new WeakMap();
    constructor(old, upgrader) {
        this.old = old;
        this.upgrader = upgrader;
    }
    /** Undefined where the new code cannot be deployed as the old was, or refuses a call of its history. */
    async of({ start, steps, since }) {
        this.opening ??= this.deployed();
        const twin = this.twins.get(start) ?? this.opening.then((opening) => opening?.replay(start.story));
        this.twins.set(start, twin);
        const scene = await twin;
        // What came before the code was replaced may be a grant, a pause or a wait.
        const replacing = steps.findLastIndex((step) => 'call' in step && step.call.name === this.upgrader.replacer);
        return scene && replayed(scene, [...steps.slice(0, replacing), ...since]);
    }
    async deployed() {
        const { setup } = this.old;
        const { next } = this.upgrader;
        const { functions, types } = next.interface;
        const lacksAConstructor = setup.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB) && !functions.get(contract_interface/* CONSTRUCTOR */.BB);
        if (setup.target.deployed !== undefined || lacksAConstructor)
            return undefined;
        const refitted = (name, given = {}) => {
            const parameters = functions.get(name)?.args ?? [];
            const known = Object.entries(given).filter(([key]) => parameters.some((item) => item.name === key));
            return (0,styles/* guessArguments */.aT)(parameters, { types, style: styles/* PLAIN */.tZ }, (0,model_config/* isRecord */.u)(given) ? Object.fromEntries(known) : given);
        };
        const plan = {
            ...setup.plan,
            constructor_args: refitted(contract_interface/* CONSTRUCTOR */.BB, setup.plan.constructor_args),
            after_deploy: setup.plan.after_deploy.map((step) => step.on === undefined ? { ...step, args: refitted(step.call, step.args) } : step),
        };
        try {
            const opening = await (0,safety_opening/* openingOf */.E4)({ ...this.old, setup: { ...setup, target: next, plan } }, next);
            // The old code's calls name it.
            if (setup.target.kind === 'wasm')
                await opening.ledger.upload(setup.target.wasm);
            return opening;
        }
        catch (error) {
            if ([obstacle/* Obstacle */.I3, contract_arguments/* ArgumentError */.c1, errors/* ProfileError */.eo].some((kind) => error instanceof kind))
                return undefined;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/model/signature.ts
var signature = __webpack_require__(467);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/properties/compatibility.ts

/** What breaks an old call, or undefined. */
function breakInArguments(old, next) {
    const [sent, received] = [old.signature.args, next.signature.args];
    if (sent.length !== received.length)
        return `it takes ${received.length} arguments, not ${sent.length}`;
    const passage = {
        sent: old.types,
        received: next.types,
        isResult: false,
        open: new Set(),
    };
    const placeOf = ({ name }) => received.findIndex((other) => other.name === name);
    for (const [position, parameter] of sent.entries()) {
        const other = received[position] ?? parameter;
        const mismatch = mismatchOf(parameter.type, other.type, passage);
        if (mismatch !== undefined)
            return `in ${parameter.name}, ${mismatch}`;
        const isDisplaced = sent.some(({ name }) => name === other.name) && placeOf(parameter) >= 0;
        if (isDisplaced && placeOf(parameter) !== position)
            return `${other.name} has taken the place of ${parameter.name}`;
    }
    return undefined;
}
/** What keeps an old caller from reading the result, or undefined. */
function breakInResult(old, next) {
    const passage = {
        sent: next.types,
        received: old.types,
        isResult: true,
        open: new Set(),
    };
    const mismatch = mismatchOf(next.signature.returns, old.signature.returns, passage);
    return mismatch === undefined ? undefined : `in its result, ${mismatch}`;
}
const WIDER = { address: 'muxed_address', bytes_n: 'bytes' };
function mismatchOf(sent, received, passage) {
    const inner = (from, to) => mismatchOf(from, to, passage);
    const [from, to] = [userTypeOf(sent, passage.sent), userTypeOf(received, passage.received)];
    const [fromName, toName] = [(0,value_type/* describeType */.MF)(sent), (0,value_type/* describeType */.MF)(received)];
    // Of a `Val`, or a type that is not declared, only the calls can tell.
    const isOpaque = (type, declared) => type.kind === 'custom' ? !declared : (0,value_type/* describeType */.MF)(type) === 'val';
    if (isOpaque(sent, from) || isOpaque(received, to))
        return undefined;
    if (sent.kind === 'result')
        return inner(sent.ok, received);
    if (received.kind === 'result')
        return inner(sent, received.ok);
    if (received.kind === 'option')
        return fromName === 'void'
            ? undefined
            : inner(sent.kind === 'option' ? sent.some : sent, received.some);
    if (sent.kind === 'option' && passage.isResult)
        return inner(sent.some, received);
    if (sent.kind === 'vec' && received.kind === 'vec')
        return inner(sent.element, received.element);
    if (sent.kind === 'map' && received.kind === 'map')
        return inner(sent.key, received.key) ?? inner(sent.value, received.value);
    const [items, places] = [elementsOf(sent, from), elementsOf(received, to)];
    if (items && items.length === places?.length)
        return firstMismatch(items, places, passage);
    if (from && to && !items && !places) {
        const pair = `${fromName} ${toName}`;
        if (passage.open.has(pair))
            return undefined;
        passage.open.add(pair);
        const mismatch = userMismatch(from, to, passage);
        return mismatch === undefined
            ? undefined
            : `${passage.isResult ? toName : fromName} ${mismatch}`;
    }
    const fits = sent.kind === 'prim' &&
        received.kind === 'prim' &&
        (fromName === toName || WIDER[sent.name] === toName);
    if (fits)
        return undefined;
    if (fromName === toName)
        return `${fromName} has another shape`;
    return passage.isResult ? `${toName} is now ${fromName}` : `${fromName} is now ${toName}`;
}
function userTypeOf(type, types) {
    return type.kind === 'custom' ? types.get(type.name) : undefined;
}
/** Of a tuple, or of a struct whose fields have no names. */
function elementsOf(type, declared) {
    if (type.kind === 'tuple')
        return type.elements;
    return declared?.kind === 'struct' && declared.fields[0]?.name === '0'
        ? declared.fields.map((field) => field.type)
        : undefined;
}
function firstMismatch(sent, received, passage) {
    return sent.map((type, i) => mismatchOf(type, received[i] ?? type, passage)).find(Boolean);
}
function userMismatch(sent, received, passage) {
    const { isResult } = passage;
    const [lost, gained] = isResult ? ['gained', 'lost'] : ['lost', 'gained'];
    if (sent.kind === 'struct' && received.kind === 'struct') {
        const extra = received.fields.find(({ name }) => !sent.fields.some((field) => field.name === name));
        if (extra)
            return `has ${gained} the field ${extra.name}`;
        for (const { name, type } of sent.fields) {
            const other = received.fields.find((field) => field.name === name);
            if (!other)
                return `has ${lost} the field ${name}`;
            const mismatch = mismatchOf(type, other.type, passage);
            if (mismatch !== undefined)
                return `has changed its field ${name}: ${mismatch}`;
        }
        return undefined;
    }
    if (sent.kind === 'enum' && received.kind === 'enum') {
        for (const { name, value } of sent.cases) {
            const named = received.cases.find((item) => item.name === name);
            if (named && named.value !== value)
                return `has renumbered the case ${name}`;
            if (!isResult && !received.cases.some((item) => item.value === value))
                return `has lost the case ${name}`;
        }
        return undefined;
    }
    if (sent.kind !== 'union' || received.kind !== 'union')
        return 'is another kind of type';
    for (const { name, types } of sent.cases) {
        const other = received.cases.find((item) => item.name === name);
        if (!other && !isResult)
            return `has lost the case ${name}`;
        if (other &&
            (other.types.length !== types.length || firstMismatch(types, other.types, passage)))
            return `has changed the case ${name}`;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/migration-guesses.ts
// Which of the new code's functions may be its migration, and how each may be called.








const MIGRATES = /^((run|do|finish|complete|finalize|apply)_)?migrat(e|ion)s?\d*(_|$)|_migrate$|^(post|after|on|finish|finali[sz]e|complete)_(upgrade|v\d)|^upgrade_(storage|state|data|schema)|^re_?init|^init(iali[sz]e)?_v\d/;
const SIGNS = /^_?(caller|operator|admin|owner|invoker|sender|authority|migrator|manager|signer)$/;
const STYLES = [
    styles/* PLAIN */.tZ,
    ...[1, 2, 100].map((number) => ({
        ...styles/* PLAIN */.tZ,
        number,
        flag: number === 1,
        items: 1,
        premint: 'some',
    })),
];
function soundsLikeAMigration(name) {
    return MIGRATES.test(name);
}
/** A function of any other name may be one if it is told nothing but who takes part, or, if it is not new, who signs. */
function mayBeAMigration({ name, args }, old) {
    const isOld = old.interface.functions.has(name);
    const isPlain = (arg) => isOld
        ? (0,value_type/* isAddressType */.VZ)(arg.type) && SIGNS.test(arg.name)
        : (0,value_type/* isAddressType */.VZ)(arg.type) || (0,signature/* listsAddresses */.qZ)(arg);
    return soundsLikeAMigration(name) || (!name.startsWith('set_') && args.every(isPlain));
}
/** The likeliest first. `old` is the scene before the upgrade, and `stated` what a config gives. */
function guessesAt({ name, args: parameters }, next, old, stated = {}) {
    if (!(0,model_config/* isRecord */.u)(stated))
        return [{ call: name, args: stated }];
    const variableOf = (party) => {
        const known = old.world.names.get(party);
        return known === undefined ? party : `$${known}`;
    };
    const isFree = soundsLikeAMigration(name) || Object.keys(stated).length > 0;
    const told = parameters.flatMap((parameter) => {
        const getter = isFree ? getterFor(parameter, old) : undefined;
        return getter === undefined ? [] : [[parameter.name, `$${getter}`]];
    });
    // A list names those to migrate, or those who sign.
    const lists = [[upgrade/* ALL_PARTIES */.f_], ...(0,mentions/* quorumsIn */.uV)(old).map((quorum) => quorum.map(variableOf))].map((list) => parameters.filter(signature/* listsAddresses */.qZ).map(({ name: key }) => [key, list]));
    const givens = lists.flatMap((list) => [told, []].map((answers) => ({ ...Object.fromEntries([...list, ...answers]), ...stated })));
    // Any other function would be a setter, given the very address that it had lost.
    const castings = old.cast.insiders.map(variableOf).flatMap((signer) => (isFree ? [signer, upgrade/* EACH_PARTY */.zk] : [upgrade/* EACH_PARTY */.zk]).map((party) => (parameter) => old.world.collaborators.has(parameter)
        ? `$${parameter}`
        : SIGNS.test(parameter)
            ? signer
            : party));
    const { types } = next.interface;
    const guesses = STYLES.flatMap((style) => castings.flatMap((addressFor) => givens.map((given) => ({
        call: name,
        args: (0,styles/* guessArguments */.aT)(parameters, { types, style, addressFor }, given),
    }))));
    return (0,safety_calls/* distinctBy */.ey)(guesses, (guess) => JSON.stringify(guess));
}
/** One of the old code's, of that type and much that name. */
function getterFor({ name, type }, { cast }) {
    const stem = (words) => words.replace(/^(get|query|old|new|current|initial)_/, '');
    const alike = cast.functions.filter((getter) => getter.args.length === 0 &&
        type.kind === 'prim' &&
        (0,value_type/* describeType */.MF)(getter.returns) === (0,value_type/* describeType */.MF)(type) &&
        !SIGNS.test(name));
    const isNamed = (getter) => stem(getter.name).includes(stem(name)) || stem(name).includes(stem(getter.name));
    return (alike.find((getter) => stem(getter.name) === stem(name)) ?? alike.find(isNamed))?.name;
}
/** The numbers and texts in it that are of our choosing. */
function inventedIn({ args = {} }, stated = {}) {
    const leavesOf = (given) => {
        if (given === null)
            return [];
        if (typeof given === 'object')
            return Object.values(given).flatMap(leavesOf);
        return String(given).startsWith('$') || (0,scval/* isAddress */.PW)(String(given)) ? [] : [String(given)];
    };
    return Object.entries(args).flatMap(([name, given]) => Object.hasOwn(stated, name) ? [] : leavesOf(given));
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/functions.ts
// Every function of the old code is still there for its callers.






const rule = 'upgrade-keeps-functions';
/** The host calls it whenever the contract is asked to sign. */
const CHECK_AUTH = '__check_auth';
function exportsOf({ interface: { functions, undeclared = [] } }) {
    return [...functions.keys(), ...undeclared].filter((name) => (0,contract_interface/* isCallable */.du)(name) || name === CHECK_AUTH);
}
/** The old code's come first, so that their ids do not depend on what the new code adds. */
function upgradeHeadersOf(old, next) {
    return (0,entries/* headersOf */.Yl)('upgrade', new Set([old, next].flatMap(exportsOf)), (name) => `What the upgrade does to ${name}`);
}
/** Gives the functions that an old call still fits. */
function judgeFunctions(reach, next, record) {
    const old = reach.opening.cast.target;
    const callable = new Set();
    for (const name of exportsOf(old)) {
        const [before, after] = [old, next].map(({ interface: { functions, types } }) => {
            const signature = functions.get(name);
            return signature && { signature, types };
        });
        const inArguments = exportsOf(next).includes(name)
            ? before && after && breakInArguments(before, after)
            : 'the new code has no such function';
        const change = inArguments ?? (before && after && breakInResult(before, after));
        if (inArguments === undefined)
            callable.add(name);
        if (change === undefined)
            record.held(rule, name, 'an old call still fits');
        else if (isSpent(name, reach))
            record.held(rule, name, `${change}, but it has no callers left`);
        else
            record.broke({
                rule,
                name,
                subject: name,
                expected: before ? (0,signature/* describeFunction */.sv)(before.signature) : 'that it stays',
                actual: after ? `${(0,signature/* describeFunction */.sv)(after.signature)}: ${change}` : change,
                scene: reach.opening,
            });
    }
    return callable;
}
/** An initializer or a migration belongs to one version, unless it is one that users call. */
function isSpent(name, { templates, setUp }) {
    const template = templates.get(name);
    const wasSetUps = setUp.some((call) => call.name === name);
    if ((0,candidates/* isInitializer */.D2)(name))
        return !template || wasSetUps;
    return soundsLikeAMigration(name)
        ? !template || template.standing === 'privileged'
        : wasSetUps && !template;
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/migration-doubt.ts
const HOW_TO_MIGRATE = '`upgrade: { migrate: … }` in estamora.yaml says how to call it';
/** Where the search had to make up a migration's arguments, and so may itself be the cause of a difference. */
class Guesses {
    stored;
    unreached;
    constructor(
    /** By the family of a key, the function that stored a guess there. */
    stored, 
    /** One that takes values, and accepted none of ours. */
    unreached) {
        this.stored = stored;
        this.unreached = unreached;
    }
    doubtAbout({ consulted }) {
        if (this.unreached !== undefined)
            return `${this.unreached} may mend this, and accepted no arguments that were tried; ${HOW_TO_MIGRATE}`;
        const [name] = [...consulted].flatMap((family) => this.stored.get(family) ?? []);
        return (name && `this may follow from arguments that were guessed for ${name}; ${HOW_TO_MIGRATE}`);
    }
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/migration-checks.ts
// A migration is closed to strangers, and harmless when it is run again.













async function judgeMigration({ upgrader, unreached }, [young, versions], reach, questions, record) {
    for (const [name, refusal] of unreached)
        record.broke({
            rule: 'upgrade-migration-is-closed',
            name,
            subject: `${name} is out of reach`,
            expected: 'a call that can be judged',
            actual: refusal,
            scene: reach.opening,
            doubt: `${refusal}; ${HOW_TO_MIGRATE}`,
        });
    for (const [position, step] of upgrader.path.migrate.entries()) {
        for (const upgraded of [young, versions])
            await judgeStranger(upgrader, position, upgraded, record);
        await judgeSecondRun(upgrader.along({ migrate: [step] }), versions, reach, questions, record);
    }
}
/** Where that step of the migration is due. */
async function judgeStranger(upgrader, position, versions, record) {
    const rule = 'upgrade-migration-is-closed';
    const { migrate } = upgrader.path;
    const { replaced, variables } = versions;
    const { scene } = await upgrader
        .along({ migrate: migrate.slice(0, position) })
        .migrated(replaced, variables);
    const { insiders, stranger } = scene.cast;
    const calls = migrate
        .slice(position, position + 1)
        .flatMap((step) => (0,upgrade/* migrationCalls */._M)(scene.world, step, variables));
    for (const call of (0,safety_calls/* distinct */.dM)(calls.flatMap((honest) => [honest, (0,safety_calls/* replacing */.mi)(honest, insiders, stranger)]))) {
        record.held(rule, call.name, 'no call of a stranger gets through');
        const played = await scene.playAsStranger(call);
        const changes = played ? changesBetween(scene, played.after) : [];
        // Where it is called for each party, each may sign for its own record.
        const isOwnBusiness = calls.length > 1 &&
            (0,safety_calls/* namedIn */.$P)(call).every((party) => party === stranger) &&
            calls.includes(call);
        if (!played || changes.length === 0 || (isOwnBusiness && played.signers.length > 0))
            continue;
        const steps = versions.steps.filter((step) => 'wait' in step || step.call.name !== call.name);
        const keys = new Set(changes.map((key) => (0,storage/* describeKey */.Rx)(key, scene.world.names)));
        record.broke({
            rule,
            name: call.name,
            subject: `${(0,story/* shown */.SP)(scene, call)} by a stranger`,
            expected: 'refused',
            actual: 'accepted',
            scene: versions.start,
            shownAt: played.after,
            sequel: [
                ...describeUpgrade({ ...versions, steps }, [played]),
                `storage: it changes ${(0,wording/* listOf */.c3)(keys)}`,
            ],
        });
    }
}
/** At once, and after each honest call: a second run may put back what the first had found. */
async function judgeSecondRun(alone, versions, { templates, lived }, questions, record) {
    const rule = 'upgrade-migration-runs-once';
    const name = alone.path.migrate[0]?.call ?? '';
    const { next, variables } = versions;
    let busy = next;
    for (const { call } of (0,safety_scene/* callsIn */.Tz)(lived.story)) {
        const played = call.name === name ? undefined : await busy.playIfAccepted(call);
        if (played && !(0,safety_scene/* updatesTheCode */.lq)(played))
            busy = played.after;
    }
    const scenes = [next, busy];
    for (const { played, hasEffect } of templates.values()) {
        const side = hasEffect && !(0,safety_scene/* updatesTheCode */.lq)(played) ? await busy.playIfAccepted(played.call) : undefined;
        if (side)
            scenes.push(side.after);
    }
    const others = questions.filter(({ call }) => call.name !== name);
    for (const scene of scenes) {
        const again = await alone.migrated(scene, variables);
        record.held(rule, name, again.refusal ? 'it is refused' : 'it changes no answer and no privilege');
        if (changesBetween(scene, again.scene).length === 0)
            continue;
        const [[question, difference] = []] = await differencesAmong(others, scene, again.scene);
        if (!question || !difference)
            continue;
        const found = await (0,story/* shortest */.pr)(next, scene.story, { scene, again, difference }, async (fewer) => {
            const rerun = await alone.migrated(fewer, variables);
            const shows = await byAnswer(question)(fewer, rerun.scene);
            return shows && { scene: fewer, again: rerun, difference: shows };
        });
        const { lines } = await evidenceOf(found.difference, [
            'before it, the code',
            'after it, the code',
        ]);
        const more = [...found.scene.story, ...found.again.performed.map(stepOf)];
        const sequel = [...describeUpgrade(versions, more), ...lines];
        record.broke({ rule, name, ...(0,safety_record/* faultIn */._)(found.difference), scene: versions.start, sequel });
        return;
    }
}

// EXTERNAL MODULE: ./src/scenarios/safety/lexicon.ts
var safety_lexicon = __webpack_require__(6826);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/is-a-migration.ts
// Whether a call that the new code accepts is its migration, or just another of its functions.










/** `after` has one more step of a migration than `before`. */
async function isAMigration(before, after) {
    const { old, steps, upgrader } = after.versions;
    const step = upgrader.path.migrate.at(-1);
    if (!step)
        return false;
    const calls = (0,safety_scene/* callsIn */.Tz)(steps).filter(({ call }) => call.name === step.call);
    const mends = after.differing.length < before.differing.length;
    if (soundsLikeAMigration(step.call))
        return mends || isOfThisUpgrade(calls, before, after);
    if (!mends)
        return false;
    const mended = before.differing.filter((question) => !after.differing.includes(question));
    // An ordinary function may hide a loss. It counts only where it ends what the old code's own upgrade began.
    if (old.cast.target.interface.functions.has(step.call))
        return (await differencesAmong(mended, await withOldCodeBack(after.versions), old)).length > 0;
    return ((!(0,execute_plan/* takes */.ny)(step, upgrade/* EACH_PARTY */.zk) && !(0,execute_plan/* takes */.ny)(step, upgrade/* ALL_PARTIES */.f_)) ||
        readsWhatWasLost(calls, mended, before, after));
}
/** A function of that name may move a user's stake or a pool's funds, or be the last upgrade's. */
async function isOfThisUpgrade(calls, before, after) {
    const { old, replaced, next } = after.versions;
    const users = (0,safety_cast/* usersOf */.ev)(old.cast);
    const isAFeature = calls.some(({ signers }) => signers.some((signer) => users.includes(signer))) ||
        (await (0,holdings/* movementsBetween */.NJ)(replaced, next, old.cast.assets)).length > 0;
    if (isAFeature && after.differing.length > before.differing.length)
        return false;
    for (const { call } of calls)
        if ((await effectOf(call, old)) !== (await effectOf(call, replaced)))
            return true;
    return false;
}
async function effectOf(call, scene) {
    const played = await scene.playIfAccepted(call);
    return (played &&
        (0,safety_scene/* changesOf */.fs)(played)
            .map(({ key, after }) => `${(0,model_value/* spell */.lO)(key)} ${after ? (0,model_value/* spell */.lO)(after) : ''}`)
            .join());
}
/** One that marks or admits everyone alike mends some answers too, without looking at what each had. */
async function readsWhatWasLost(calls, mended, before, after) {
    const { old, next } = before.versions;
    const familiesRead = async (scene, other, call) => (await scene.ledger.lookups(call, other.ledger)).map(familyOf);
    const rewritten = changesBetween(next, after.versions.next).map(familyOf);
    const read = new Set();
    for (const { call } of calls)
        for (const family of await familiesRead(next, next, call))
            read.add(family);
    for (const { call } of mended) {
        const stillRead = await familiesRead(after.versions.next, old, call);
        const isLost = (family) => !stillRead.includes(family) || rewritten.includes(family);
        if ((await familiesRead(old, next, call)).some((family) => read.has(family) && isLost(family)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/leads.ts







const HASH_DIGITS = 64;
/** For a timelock that stores when it began, and not when it ends. */
const USUAL_WAITS = [2, 8, 40].map((days) => days * safety_scene/* LEDGERS_PER_DAY */.MT);
/** `opening` is the search's, with the new wasm uploaded. */
async function* leadsIn(reach, opening, wasm) {
    const { target, anyCode } = opening.cast;
    const templates = [...reach.templates.values()].map(({ played }) => played);
    const toNew = (call) => withBytes(call, (hex) => (hex === target.wasm.sha256 || hex === anyCode ? wasm.sha256 : hex));
    // The search upgraded the contract to its own code on the way, which here would be too early.
    const replacers = templates.filter(safety_scene/* updatesTheCode */.lq);
    const leadingTo = ({ story }) => replayed(opening, story
        .filter((step) => 'wait' in step || !replacers.some(({ call }) => call.name === step.call.name))
        .map((step) => ('wait' in step ? step : { ...step, call: toNew(step.call) })));
    for (const { before, call } of replacers)
        yield { scene: await leadingTo(before), call: toNew(call) };
    const lived = await leadingTo(reach.lived);
    const guesses = bestGuesses(reach).map((call) => withTheCode(call, opening, wasm));
    for (const call of guesses)
        yield { scene: lived, call };
    const naming = guesses.filter(({ args }) => args.flatMap(model_value/* scalarsIn */.PX).some(({ kind }) => kind === 'bytes'));
    for (const grant of naming.length > 0 ? callsAboutTheAdmin(reach) : []) {
        const scene = (await opening.playIfAccepted(grant))?.after;
        if (scene)
            for (const call of naming)
                yield { scene, call: (0,safety_calls/* replacing */.mi)(call, (0,safety_cast/* honestOf */.BD)(opening.cast), opening.cast.admin) };
    }
    for (const { before, call } of templates.filter(namesAHash)) {
        const announcement = withBytes(call, (hex) => (hex.length === HASH_DIGITS ? wasm.sha256 : hex));
        const played = (await opening.play(announcement)) ?? (await (await leadingTo(before)).play(announcement));
        if (played)
            yield* afterAnnouncing(played, reach);
    }
}
/** Each privileged call, with each flag or case. One may give the admin the role that an upgrade or a migration takes. */
function callsAboutTheAdmin(reach) {
    const { cast } = reach.opening;
    return (0,safety_calls/* distinct */.dM)((0,controls/* privilegedCalls */.Lf)(reach)
        .filter(({ template }) => template.hasEffect && !(0,safety_scene/* updatesTheCode */.lq)(template.played))
        .map(({ call }) => (0,safety_calls/* replacing */.mi)(call, (0,safety_cast/* usersOf */.ev)(cast), cast.admin)));
}
function withBytes(call, change) {
    return (0,safety_calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'bytes' ? { ...scalar, value: change(scalar.value) } : scalar);
}
function namesAHash({ call, result }) {
    const isAHash = (value) => value.kind === 'bytes' && value.value.length === HASH_DIGITS;
    return result.writes.length > 0 && call.args.flatMap(model_value/* scalarsIn */.PX).some(isAHash);
}
/** Of the functions that never accepted a call. */
function bestGuesses({ guessers, templates }) {
    return [...guessers].flatMap(([name, { furthest }]) => templates.has(name) ? [] : (furthest?.draft.call ?? []));
}
/** No guess is a whole wasm, or a value of a type that the contract does not declare. */
function withTheCode(call, { cast: { target } }, { bytes, sha256 }) {
    const { functions, types } = target.interface;
    const args = call.args.map((arg, i) => {
        const type = functions.get(call.name)?.args[i]?.type;
        if (type?.kind === 'custom' && !types.has(type.name))
            return { kind: 'bytes', value: sha256 };
        if (type?.kind !== 'prim' || arg.kind !== 'bytes')
            return arg;
        return {
            ...arg,
            value: target.uploadsCode && type.name === 'bytes' ? bytes.toString('hex') : sha256,
        };
    });
    return { ...call, args };
}
/** Every insider endorses it through one function, its time comes, and another function carries it out. */
async function* afterAnnouncing({ call: announcement, result, after }, reach) {
    const { cast } = after;
    const known = [...reach.templates.values()].map(({ played }) => played.call);
    const [hash] = announcement.args.flatMap(model_value/* scalarsIn */.PX).filter(({ kind }) => kind === 'bytes');
    const aboutIt = (call) => (0,safety_calls/* withScalars */.g2)(call, (scalar) => {
        if (scalar.kind === 'integer' && result.value.kind === 'integer')
            return { ...scalar, value: result.value.value };
        return scalar.kind === 'bytes'
            ? ((result.value.kind === 'bytes' ? result.value : hash) ?? scalar)
            : scalar;
    });
    const byFunction = [...known, ...bestGuesses(reach)]
        .filter(({ name, args }) => name !== announcement.name &&
        !(0,safety_cast/* isInert */.ND)(cast, name) &&
        !args.flatMap(model_value/* scalarsIn */.PX).some(safety_calls/* isAmount */.Pt))
        .map((call) => (0,safety_calls/* distinct */.dM)(cast.insiders.map((insider) => (0,safety_calls/* replacing */.mi)(aboutIt(call), (0,safety_cast/* honestOf */.BD)(cast), insider))));
    for (const endorsements of [[], ...byFunction]) {
        const endorsed = await replayed(after, endorsements.map((call) => ({ call, byStranger: false, signers: [] })));
        if (endorsements.length > 0 && endorsed === after)
            continue;
        for (const wait of [0, ...(await (0,moments/* waitsForStoredMoments */.A)(endorsed)), ...USUAL_WAITS]) {
            const scene = wait === 0 ? endorsed : await endorsed.wait(wait);
            for (const call of byFunction.flat())
                yield { scene, call };
        }
    }
}

// EXTERNAL MODULE: ./src/contract/coerce.ts
var coerce = __webpack_require__(9425);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/steps.ts
// Finds how the old code replaces itself: the fewest calls and waits that end in the new code.








async function findSteps(reach, next) {
    const opening = await reach.opening.withEntries([]);
    await opening.ledger.upload(next.wasm);
    for await (const { scene, call } of leadsIn(reach, opening, next.wasm)) {
        const upgraded = async (from) => {
            const { result } = await from.probe(call);
            const played = result.kind === 'returned' && (0,safety_scene/* updatesTheCode */.lq)({ result })
                ? await from.play(call)
                : undefined;
            const code = played && (await (0,instance_code/* codeOf */.$N)(played.after.ledger, call.contract));
            return code === next.wasm.sha256 ? played?.after.story : undefined;
        };
        const whole = await upgraded(scene);
        const fewest = whole && (await (0,story/* shortest */.pr)(opening, scene.story, whole, upgraded));
        if (fewest)
            return fewest.map((step) => ('wait' in step ? step : asWritten(step.call, opening, next)));
    }
    return undefined;
}
/** As a config has it, so that it can be made on any ledger. */
function asWritten(call, { world, cast }, { wasm }) {
    const names = new Map([
        ...[...world.collaborators].map(([name, place]) => [place, `$${name}`]),
        [world.addressOf(vector/* ADMIN */.KC), `$${vector/* ADMIN */.KC}`],
        [cast.contract, '$self'],
    ]);
    const codes = new Map([
        [wasm.sha256, upgrade/* NEW_HASH */.m9],
        [wasm.bytes.toString('hex'), upgrade/* NEW_WASM */.qf],
    ]);
    const { args } = (0,safety_calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'bytes'
        ? { ...scalar, value: codes.get(scalar.value) ?? scalar.value }
        : scalar);
    const parameters = cast.target.interface.functions.get(call.name)?.args ?? [];
    return {
        call: call.name,
        args: Object.fromEntries(args.map((arg, i) => [parameters[i]?.name ?? '', (0,coerce/* argumentOf */.Nf)(arg, names)])),
    };
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/migration.ts













/** `first` is the history, upgraded with no migration. */
async function findMigration(reach, first, questions, stated) {
    const { cast } = first.next;
    const candidates = stated?.flatMap((step) => cast.functions
        .filter(({ name }) => name === step.call)
        .map((declared) => ({ declared, stated: step }))) ??
        cast.functions
            .filter((declared) => !(0,safety_cast/* isInert */.ND)(cast, declared.name) && mayBeAMigration(declared, first.old.cast.target))
            .sort((a, b) => Number(soundsLikeAMigration(b.name)) - Number(soundsLikeAMigration(a.name)))
            .map((declared) => ({ declared }));
    const search = new Search(reach, questions, await trialOf(first, questions));
    const refused = [];
    for (const candidate of candidates)
        if (!(await search.consider(candidate)))
            refused.push(candidate);
    // One part of a migration may need another.
    for (const candidate of search.best.versions === first ? [] : refused)
        await search.consider(candidate);
    return {
        upgrader: search.best.versions.upgrader,
        guesses: search.guesses(),
        unreached: search.unreached,
    };
}
async function trialOf(versions, questions) {
    const differences = await differencesAmong(questions, versions.old, versions.next);
    return { versions, differing: differences.map(([question]) => question) };
}
class Search {
    reach;
    questions;
    best;
    unreached = new Map();
    takeValues = new Set();
    stored = new Map();
    constructor(reach, questions, best) {
        this.reach = reach;
        this.questions = questions;
        this.best = best;
    }
    guesses() {
        return new Guesses(this.stored, [...this.unreached.keys()].find((name) => this.takeValues.has(name)));
    }
    /** False where every call to it was refused. */
    async consider({ declared, stated }) {
        const { name } = declared;
        const { versions, differing } = this.best;
        const { next, path } = versions.upgrader;
        const isNamed = stated !== undefined || soundsLikeAMigration(name);
        if (!isNamed && differing.length === 0)
            return true;
        const guesses = guessesAt(declared, next, versions.old, stated?.args);
        // One that both versions have, and that nothing shows a need of, may be the last upgrade's.
        const isDue = isNamed &&
            (stated !== undefined ||
                differing.length > 0 ||
                !versions.old.cast.target.interface.functions.has(name));
        let found = await this.bestOf(guesses, path.steps);
        for (const first of typeof found === 'string' && isDue
            ? await this.prerequisites(guesses)
            : []) {
            const other = await this.bestOf(guesses, [first, ...path.steps]);
            if (typeof other === 'string')
                continue;
            found = other;
            break;
        }
        if (typeof found === 'string') {
            if (isDue)
                this.unreached.set(name, found);
            if (guesses.some((guess) => inventedIn(guess, stated?.args).length > 0))
                this.takeValues.add(name);
            return false;
        }
        this.unreached.delete(name);
        if (stated ?? (await isAMigration(this.best, found)))
            this.adopt(found, { declared, stated });
        return true;
    }
    adopt(trial, { declared: { name }, stated }) {
        const invented = inventedIn(trial.versions.upgrader.path.migrate.at(-1) ?? { call: name }, stated?.args);
        for (const stored of this.changesBy(trial.versions)) {
            const held = [stored.key, stored.value].flatMap(model_value/* scalarsIn */.PX);
            if (held.some((scalar) => 'value' in scalar && invented.includes(String(scalar.value))))
                this.stored.set(familyOf(stored), name);
        }
        this.best = trial;
    }
    changesBy({ next }) {
        return changesBetween(this.best.versions.next, next);
    }
    /** The fewest differences, and then the most done. Gives a refusal where none is accepted. */
    async bestOf(guesses, steps) {
        const { upgrader, start } = this.best.versions;
        let best;
        let refusal;
        for (const guess of guesses) {
            const versions = await upgrader
                .along({ steps, migrate: [...upgrader.path.migrate, guess] })
                .from(start);
            if (typeof versions === 'string' || versions.refusal) {
                refusal ??= typeof versions === 'string' ? versions : versions.refusal?.message;
                continue;
            }
            const doesMore = !best || this.changesBy(versions).length > this.changesBy(best.versions).length;
            if ((0,safety_scene/* callsIn */.Tz)(versions.steps).at(-1)?.call.name !== guess.call ||
                (best?.differing.length === 0 && !doesMore))
                continue;
            const trial = await trialOf(versions, this.questions);
            const gain = (best?.differing.length ?? Infinity) - trial.differing.length;
            if (gain > 0 || (gain === 0 && doesMore))
                best = trial;
        }
        return best ?? refusal ?? 'no arguments that were tried fit its types';
    }
    /** What an insider may have to do first: grant the role that the migration looks for, or throw a switch. */
    async prerequisites(guesses) {
        const { old, next, variables } = this.best.versions;
        const lexicon = new safety_lexicon/* Lexicon */.f();
        for (const call of guesses.flatMap((guess) => (0,upgrade/* migrationCalls */._M)(next.world, guess, variables).slice(0, 1))) {
            const { dependencies } = await next.probe(call);
            lexicon.learnMissing(next, [...dependencies].flatMap(([key, entry]) => (entry === undefined ? key : [])), call);
        }
        // A call that takes an amount or a text is a setting, and would be ours and not the team's.
        const calls = callsAboutTheAdmin(this.reach).flatMap((call) => {
            const scalars = call.args.flatMap(model_value/* scalarsIn */.PX);
            if (scalars.some((scalar) => (0,safety_calls/* isAmount */.Pt)(scalar) || scalar.kind === 'string' || scalar.kind === 'bytes'))
                return [];
            if (!call.args.some(({ kind }) => kind === 'symbol'))
                return [call];
            return [...lexicon.wanted].map((value) => (0,safety_calls/* withScalars */.g2)(call, (scalar) => (scalar.kind === 'symbol' ? { ...scalar, value } : scalar)));
        });
        return (0,safety_calls/* distinct */.dM)(calls).map((call) => asWritten(call, old, next.cast.target));
    }
}

// EXTERNAL MODULE: ./src/contract/wasm.ts
var wasm = __webpack_require__(9516);
// EXTERNAL MODULE: ./src/scenarios/safety/reach.ts + 2 modules
var reach = __webpack_require__(8107);
;// CONCATENATED MODULE: ./src/scenarios/upgrade/next-upgrade.ts
// The new code can itself be upgraded.











const next_upgrade_rule = 'upgrade-can-follow';
async function judgeNextUpgrade(states, record) {
    for (const versions of states)
        await judgeFrom(versions, record);
}
async function judgeFrom(versions, record) {
    const { next, path, replacer: name } = versions.upgrader;
    const calls = path.steps.filter((step) => 'call' in step);
    const third = { ...next, wasm: (0,wasm/* markedCopyOf */.Dv)(next.wasm) };
    const attempt = await new Upgrader(third, { ...path, migrate: [] })
        .from(versions.next)
        .catch((error) => {
        if (error instanceof contract_arguments/* ArgumentError */.c1 || error instanceof errors/* ProfileError */.eo)
            return undefined;
        throw error;
    });
    const fits = attempt !== undefined;
    const sameWay = attempt ?? 'the calls that upgraded the old code do not fit the new, and no others were found';
    if (typeof sameWay !== 'string' ||
        (next.replacesItsCode && (await findSteps(await (0,reach/* reach */.g)(versions.next), third)))) {
        record.held(next_upgrade_rule, name, 'it installs the code that it is given');
        return;
    }
    // A version's number or a proposal's id may have to be another this time.
    const isCertain = !next.replacesItsCode || (fits && calls.every((step) => inventedIn(step).length === 0));
    const [replacing] = (0,safety_scene/* callsIn */.Tz)(versions.steps).filter(({ call }) => call.name === name);
    const difference = fits && replacing
        ? await byAnswer({ call: replacing.call, kind: 'privileged' })(versions.old, versions.next)
        : undefined;
    const actual = next.replacesItsCode
        ? sameWay
        : 'the wasm never calls update_current_contract_wasm';
    record.broke({
        rule: next_upgrade_rule,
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

;// CONCATENATED MODULE: ./src/scenarios/upgrade/reopening.ts

/** The privileged call that lets through again what the upgrade's own steps have stopped. */
async function findReopening({ start, old }, questions) {
    const honest = questions.filter(({ original }) => !original);
    const stopped = [];
    for (const { call, kind } of honest)
        if (kind === 'ordinary' && !(await old.accepts(call)) && (await start.accepts(call)))
            stopped.push(call);
    for (const { call, kind } of stopped.length > 0 ? honest : []) {
        const played = kind === 'privileged' ? await old.playIfAccepted(call) : undefined;
        if (!played || !(0,mentions/* isASwitch */.q0)(played))
            continue;
        for (const other of stopped)
            if (await played.after.accepts(other))
                return played.after.story.slice(-1);
    }
    return [];
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/questions.ts
// The calls that are put to both versions: each getter about everything stored, and each other function by everyone.








/** Past it, only arguments that were stored or given together are combined. */
const MAX_COMBINATIONS = 256;
/** `names` are the functions to ask, `scenes` all those whose storage they may be asked about. */
function questionsOf(reach, names, scenes, holders) {
    const { cast } = reach.opening;
    const parties = [...new Set([...(0,safety_cast/* honestOf */.BD)(cast), cast.stranger, ...holders])];
    const subjects = [...parties, cast.contract, ...cast.assets, ...cast.standIns].map(model_value/* address */.hl);
    const records = recordsIn(reach, scenes);
    return cast.functions
        .filter(({ name }) => names.has(name))
        .flatMap((declared) => {
        const seeds = seedsOf(declared.name, reach);
        const questions = isAGetter(declared, reach)
            ? aboutEverything(declared, seeds, subjects, records, cast)
            : byEveryone(declared.name, seeds, parties, reach);
        return (0,safety_calls/* distinctBy */.ey)(questions, ({ call }) => (0,safety_calls/* idOfCall */.VW)(call));
    });
}
function isAGetter({ name, returns }, { opening, templates }) {
    const template = templates.get(name);
    if ((0,value_type/* describeType */.MF)(returns) === 'void')
        return false;
    if (!template)
        return (0,safety_cast/* isInert */.ND)(opening.cast, name);
    return (!template.hasEffect &&
        template.standing !== 'privileged' &&
        ((0,safety_cast/* isInert */.ND)(opening.cast, name) || template.played.signers.length === 0));
}
/** The calls that were made or found, and of a function that never accepted one, the best guess. */
function seedsOf(name, reach) {
    const { lived, setUp, templates, guessers } = reach;
    const template = templates.get(name);
    const guess = template ? undefined : guessers.get(name)?.furthest?.draft.call;
    const calls = [
        ...(template
            ? [template.played.call, ...template.switched, withLaterNumbers(template.played.call)]
            : []),
        ...setUp,
        ...(0,safety_scene/* callsIn */.Tz)(lived.story).map(({ call }) => call),
        ...(guess ? [guess] : []),
    ];
    return (0,safety_calls/* distinct */.dM)(calls.filter((call) => call.name === name && call.contract === lived.cast.contract));
}
/** The history has used up the first two ids, and an upgrade its version's number. */
function withLaterNumbers(call) {
    return (0,safety_calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'integer' && !(0,safety_calls/* isAmount */.Pt)(scalar) && (0,value_type/* fits */.lA)(scalar.value + 2n, scalar.type)
        ? { ...scalar, value: scalar.value + 2n }
        : scalar);
}
function byEveryone(name, seeds, parties, reach) {
    const { alice, bob, insiders } = reach.opening.cast;
    const template = reach.templates.get(name);
    const kind = template?.standing === 'privileged' ? 'privileged' : 'ordinary';
    const others = kind === 'privileged'
        ? (0,controls/* privilegedCalls */.Lf)(reach).flatMap((item) => (item.template === template ? item.call : []))
        : seeds.map((call) => (0,safety_calls/* swapping */.GZ)(call, alice, bob));
    const signers = template?.played.signers ?? insiders;
    // Where nobody is asked, as in a payout, the party is whoever is named first.
    const copies = seeds.flatMap((original) => [
        ...parties.map((party) => {
            const places = signers.length > 0 ? signers : (0,safety_calls/* namedIn */.$P)(original).slice(0, 1);
            return { call: (0,safety_calls/* replacing */.mi)(original, places, party), kind, about: [party], original };
        }),
        ...signers.map((signer) => ({
            call: unlisting(original, signer),
            kind,
            about: [],
            original,
        })),
    ]);
    return [...[...seeds, ...others].map((call) => ({ call, kind, about: [] })), ...copies];
}
/** One short of its quorum, where the signers come as a list. */
function unlisting(call, party) {
    const args = call.args.map((arg) => arg.kind === 'vec' ? { ...arg, items: arg.items.filter((item) => (0,model_value/* spell */.lO)(item) !== party) } : arg);
    return { ...call, args };
}
/** Values that belong together: the parts of a key, a call's arguments, what is stored under a key. */
function recordsIn({ templates }, scenes) {
    const partsOf = (value) => {
        if (value.kind === 'vec')
            return [value, ...value.items.flatMap(partsOf)];
        return value.kind === 'map' ? [value, ...value.entries.flat().flatMap(partsOf)] : [value];
    };
    const stored = scenes.flatMap((scene) => [...contentsOf(scene).values()]);
    const records = [
        ...stored.map(({ key }) => partsOf(key)),
        ...stored.map(({ key, value }) => [key, value].flatMap(partsOf).filter((part) => !(0,safety_calls/* isAmount */.Pt)(part))),
        ...scenes.flatMap(({ story }) => (0,safety_scene/* callsIn */.Tz)(story).map(({ call }) => call.args.flatMap(partsOf))),
        ...[...templates.values()].map(({ played }) => [...played.call.args, played.result.value]),
    ];
    return (0,safety_calls/* distinctBy */.ey)(records, (record) => record.map((value) => (0,model_value/* spell */.lO)(value)).join());
}
function aboutEverything({ name, args: parameters }, seeds, subjects, records, { contract, target }) {
    const { types } = target.interface;
    const fitting = (values, type) => (0,safety_calls/* distinctBy */.ey)(values.flatMap((value) => (isLike(value, type) && (0,coerce/* coerce */.au)(value, type, types)) || []), (value) => (0,model_value/* spell */.lO)(value));
    const usual = [
        ...subjects,
        ...[0, 1, 2].map((id) => (0,model_value/* integer */.nd)(id, 'u32')),
        model_value/* VOID */.tV,
        ...[true, false].map((value) => ({ kind: 'bool', value })),
    ];
    const everything = [...usual, ...records.flat()];
    const choices = parameters.map(({ type }) => fitting(everything, type));
    const plain = seeds[0]?.args ?? choices.map(([first = model_value/* VOID */.tV]) => first);
    const isAboutParties = parameters.length <= 2 && parameters.every(({ type }) => (0,value_type/* isAddressType */.VZ)(type));
    const combinations = [
        ...choices.flatMap((values, position) => values.map((value) => plain.with(position, value))),
        ...(isAboutParties
            ? productOf(parameters.map(() => subjects), Infinity)
            : []),
        ...productOf(choices),
        ...records.flatMap((record) => productOf(parameters.map(({ type }, position) => {
            const own = fitting(record, type);
            return own.length > 0 ? own : plain.slice(position, position + 1);
        }))),
    ];
    return [
        ...seeds.map((call) => ({ call, kind: 'getter', about: [] })),
        ...combinations.map((args) => ({
            call: { contract, name, args },
            kind: 'getter',
            about: args
                .flatMap(model_value/* scalarsIn */.PX)
                .filter((scalar) => scalar.kind !== 'void')
                .map((scalar) => (0,model_value/* spell */.lO)(scalar)),
        })),
    ];
}
/** A text that happens to read as a number or an address is none. */
function isLike(value, type) {
    const { kind } = value;
    if (type.kind === 'option')
        return kind === 'void' || isLike(value, type.some);
    return type.kind !== 'prim' || (kind === 'string') === (type.name === 'string');
}
function productOf(choices, most = MAX_COMBINATIONS) {
    if (choices.reduce((count, { length }) => count * length, 1) > most)
        return [];
    return choices.reduce((tuples, values) => tuples.flatMap((tuple) => values.map((value) => [...tuple, value])), [[]]);
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/new-functions.ts
// No constructor runs, and the old code kept no books for a function that it did not have.












const new_functions_rule = 'upgrade-readies-new-functions';
function familiesIn(scene) {
    return [...contentsOf(scene).values()].map(familyOf);
}
/** Each is held against a fresh deployment of the new code. `states` begin with the history. */
async function judgeNewFunctions(states, twin, opening, record) {
    const [history] = states;
    if (!history)
        return;
    const { migrate } = history.upgrader.path;
    const functions = history.next.cast.functions.filter(({ name }) => !opening.cast.target.interface.functions.has(name) &&
        !migrate.some(({ call }) => call === name));
    if (functions.length === 0)
        return;
    const { cast, world } = history.next;
    const { templates, guessers } = await (0,reach/* reach */.g)(new safety_scene/* Scene */.Z5({ ...cast, functions }, world));
    const settable = [...templates.values()].flatMap(({ played }) => familiesIn(played.after));
    for (const { name } of functions) {
        const template = templates.get(name);
        const guess = template?.played.call ?? guessers.get(name)?.furthest?.draft.call;
        if (!guess)
            continue;
        if (template)
            record.held(new_functions_rule, name, 'it finds what it needs');
        const users = (0,safety_cast/* isInert */.ND)(cast, name) ? [] : [cast.alice, cast.bob, cast.stranger];
        const calls = (0,safety_calls/* distinct */.dM)(users.map((user) => (0,safety_calls/* replacing */.mi)(guess, (0,safety_cast/* honestOf */.BD)(cast), user)));
        const flawIn = async (versions) => {
            for (const call of calls) {
                const flaw = await leftOpen(call, versions, twin);
                if (flaw)
                    return flaw;
            }
            return template ? undefined : leftShut(guess, versions, twin, settable);
        };
        for (const versions of states) {
            const first = await flawIn(versions);
            if (!first)
                continue;
            const flaw = await (0,story/* shortest */.pr)(opening, versions.start.story, first, async (scene) => {
                const fewer = await versions.upgrader.from(scene);
                return typeof fewer === 'string' || fewer.refusal ? undefined : flawIn(fewer);
            });
            const key = (0,storage/* describeKey */.Rx)(flaw.key, world.names);
            const evidence = `storage: the new code looks for ${key}, which is absent, and which a fresh deployment would have by now`;
            record.broke({
                rule: new_functions_rule,
                name,
                ...(0,safety_record/* faultIn */._)(flaw),
                shownAt: flaw.versions.next,
                scene: flaw.versions.start,
                sequel: [...describeUpgrade(flaw.versions), evidence],
            });
            break;
        }
    }
}
/** For want of a key, a user's call is paid or asks no insider, where a fresh deployment would stop it. */
async function leftOpen(call, versions, twin) {
    const { next } = versions;
    const played = await next.playIfAccepted(call);
    if (!played ||
        played.result.writes.length === 0 ||
        played.signers.some((signer) => (0,safety_cast/* isInsider */.Hb)(next.cast, signer)))
        return undefined;
    const contents = contentsOf(next);
    const absent = (await next.ledger.lookups(call)).filter((key) => !contents.has((0,storage/* placeOf */.$t)(key)));
    const fresh = absent.length > 0 ? await twin.of(versions) : undefined;
    const key = fresh && absent.find((item) => contentsOf(fresh).has((0,storage/* placeOf */.$t)(item)));
    if (!key)
        return undefined;
    const signers = await fresh.signersOf(call);
    const paysOut = (0,holdings/* losses */.YY)(await (0,holdings/* movementsOf */.Ev)(played), next.cast.contract).length > 0;
    if (signers ? !signers.some((signer) => (0,safety_cast/* isInsider */.Hb)(next.cast, signer)) : !paysOut)
        return undefined;
    return {
        versions,
        key,
        subject: (0,story/* shown */.SP)(next, call),
        claim: (0,claim/* operation */.MQ)('or', (0,claim/* isRefused */.H0)(call), ...(signers ?? []).map((signer) => (0,claim/* isAmong */.FB)(signer, (0,claim/* probe */.dy)(call, 'signers')))),
        expected: `${signers ? `that it asks ${(0,story/* describeSigners */.$g)(next, signers)}` : 'refused'}, as on a fresh deployment`,
        actual: `accepted, signed by ${(0,story/* describeSigners */.$g)(next, played.signers)}`,
    };
}
/** It never accepts a call, for want of a key that no new function stores. */
async function leftShut(call, versions, twin, settable) {
    const { next } = versions;
    const { result } = await next.probe(call);
    const fresh = result.kind === 'refused' && versions.start.story.length === 0
        ? await twin.of(versions)
        : undefined;
    const key = fresh && (await next.ledger.lookups(call, fresh.ledger)).at(-1);
    if (result.kind !== 'refused' ||
        !key ||
        [...settable, ...familiesIn(next)].includes(familyOf(key)))
        return undefined;
    if (!familiesIn(fresh).includes(familyOf(key)))
        return undefined;
    const actual = `refused with ${(0,refusal/* describeRefusal */.a2)(result, next.cast.target.interface.errors)}`;
    return {
        versions,
        key,
        subject: (0,story/* shown */.SP)(next, call),
        expected: 'that it finds its state',
        actual,
        claim: (0,claim/* probe */.dy)(call, 'accepted'),
    };
}

;// CONCATENATED MODULE: ./src/scenarios/upgrade/index.ts
// Gives the old code a history, upgrades it, and requires of the new code what the old did.





















const HOW_TO_UPGRADE = '`upgrade: { steps: … }` in estamora.yaml says how';
/** Throws an Obstacle where the old code cannot be brought to install the new. */
async function runUpgrade(setUp, old, next, stated, safeguards) {
    const [found, reach] = await (0,furthest_reach/* furthestReach */.P)(setUp, old);
    const steps = stated.steps ?? (await findSteps(reach, next));
    if (!steps)
        throw new obstacle/* Obstacle */.I3('undecided', `no call was found that makes the old code replace itself${unreachedIn(reach)}; ${HOW_TO_UPGRADE}`);
    const unmigrated = new Upgrader(next, { steps, migrate: [] }, stated.holders);
    const history = await historyOf(reach, unmigrated);
    const sides = await sideStatesOf(reach, history, unmigrated);
    const upgraded = async (upgrader) => {
        const versions = await upgrader.from(history);
        if (typeof versions !== 'string')
            return versions;
        throw new obstacle/* Obstacle */.I3('undecided', `the old code could not be upgraded: ${versions}; ${HOW_TO_UPGRADE}`);
    };
    const record = new safety_record/* SafetyRecord */.A();
    const callable = judgeFunctions(reach, next, record);
    const scenes = [history, ...sides.map(({ scene }) => scene)];
    const all = questionsOf(reach, callable, scenes, stated.holders);
    const migration = await findMigration(reach, await upgraded(unmigrated), all, stated.migrate);
    const { upgrader, guesses } = migration;
    const { migrate } = upgrader.path;
    const questions = all.filter(({ call }) => !migrate.some((step) => step.call === call.name));
    const versions = await upgraded(upgrader);
    // Where no history is needed, a finding's story is the shorter for it.
    const young = await upgrader.from(reach.opening);
    const plainest = typeof young === 'string' || young.refusal ? versions : young;
    const twin = new FreshTwin(found, upgrader);
    const blame = new Blame(record, {
        opening: reach.opening,
        twin,
        guesses,
        questions,
        plainest,
    });
    const comparer = new Comparer(questions, blame, record, await findReopening(versions, questions));
    await comparer.run(versions, sides);
    await judgeMigration(migration, [plainest, versions], reach, questions, record);
    await judgeNextUpgrade([plainest, versions], record);
    await judgeNewFunctions(comparer.states, twin, reach.opening, record);
    const made = [...migrate.map(({ call }) => call), ...reach.setUp.map(({ name }) => name)];
    return {
        judged: (0,entries/* entriesOf */.Mc)(upgradeHeadersOf(old, next), record, safeguards, found.summary.steps),
        path: upgrader.path,
        changedGetters: [...callable].filter((name) => typeof record.of(name).get('upgrade-keeps-answers') === 'object'),
        takesAmounts: migrate.some((step) => inventedIn(step).length > 0),
        notCompared: [...callable].filter((name) => !comparer.compared.has(name) && !made.includes(name)),
    };
}
function unreachedIn({ opening, templates, setUp }) {
    const names = opening.cast.functions
        .map(({ name }) => name)
        .filter((name) => !templates.has(name) &&
        !(0,safety_cast/* isInert */.ND)(opening.cast, name) &&
        !setUp.some((call) => call.name === name));
    return names.length === 0 ? '' : `: no call to ${(0,wording/* listOf */.c3)(names, 'or')} was accepted`;
}

// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/setup/parties.ts
var setup_parties = __webpack_require__(4673);
// EXTERNAL MODULE: ./src/setup/plan-text.ts
var plan_text = __webpack_require__(3096);
// EXTERNAL MODULE: ./src/corpus/index.ts
var corpus = __webpack_require__(2032);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/setup/upgrade-config.ts
// What a config says of an upgrade, and which of its set-up is each version's.












/** One config serves both versions: each leaves out the functions and arguments that only the other has. */
function configFor(own, other, loaded) {
    const isOthers = (name) => !(0,contract_interface/* parameterNamesOf */.RK)(own.interface, name) && (0,contract_interface/* parameterNamesOf */.RK)(other.interface, name) !== undefined;
    const fitted = (name, given) => {
        const [ours = [], theirs = []] = [own, other].map((version) => (0,contract_interface/* parameterNamesOf */.RK)(version.interface, name));
        if (!given ||
            (Array.isArray(given) && (given.length !== theirs.length || ours.length === theirs.length)))
            return given;
        const named = (0,model_config/* isRecord */.u)(given)
            ? Object.entries(given)
            : given.map((arg, i) => [theirs[i] ?? '', arg]);
        return Object.fromEntries(named.filter(([key]) => ours.includes(key) || !theirs.includes(key)));
    };
    const call = (step) => {
        if (step.on !== undefined)
            return step;
        return isOthers(step.call) ? undefined : { ...step, args: fitted(step.call, step.args) };
    };
    const calls = (steps) => steps?.flatMap((step) => call(step) ?? []);
    const oneOrMore = (steps) => Array.isArray(steps) ? calls(steps) : steps && call(steps);
    const { config } = loaded;
    const { constructor_args, after_deploy, each_actor, fund, mint, clawback, supply, bar } = config;
    return {
        ...loaded,
        config: {
            ...config,
            constructor_args: isOthers(contract_interface/* CONSTRUCTOR */.BB) ? undefined : fitted(contract_interface/* CONSTRUCTOR */.BB, constructor_args),
            after_deploy: calls(after_deploy),
            each_actor: calls(each_actor),
            fund: (0,execute_plan/* isCall */.nT)(fund) ? call(fund) : fund,
            mint: oneOrMore(mint),
            clawback: oneOrMore(clawback),
            supply: supply && isOthers(supply) ? undefined : supply,
            bar: bar && call(bar),
        },
    };
}
/** With `upgrade.old` over it. A deployed contract has had its deployment. */
function configForOld(old, next, loaded) {
    const own = loaded.config.upgrade?.old ?? {};
    const deployed = old.deployed && {
        constructor_args: undefined,
        after_deploy: undefined,
        opens: undefined,
    };
    return {
        ...loaded,
        config: { ...configFor(old, next, loaded).config, ...deployed, ...own },
        locate: (path, ...rest) => loaded.locate(Object.hasOwn(own, path[0] ?? '') ? ['upgrade', 'old', ...path] : path, ...rest),
    };
}
/** Checked against what each version declares. `old` is the old code's set-up, whose names the calls may use. */
function statedUpgrade(old, next, loaded) {
    const { steps, migrate, holders = [] } = loaded?.config.upgrade ?? {};
    const diagnostics = [];
    const report = (path, message) => {
        if (loaded)
            diagnostics.push({
                ...loaded.locate(['upgrade', ...path]),
                severity: 'error',
                rule: 'config-upgrade',
                message,
            });
    };
    const parties = [
        ...setup_parties/* INSIDERS */._p,
        ...Object.keys(old.plan.collaborators),
        ...(old.plan.accounts ?? []),
    ].map((name) => `$${name}`);
    const placeholder = (name) => [name, (0,model_value/* address */.hl)((0,keys/* keyNamed */.dS)(name).account)];
    const common = [...parties.map(placeholder), ...Object.entries((0,upgrade/* codeVariables */.Ve)(next))];
    /** Gives it with every argument. */
    const checked = (step, path, { functions, types }, variables) => {
        const declared = functions.get(step.call);
        if (step.on !== undefined)
            report([...path, 'on'], 'an upgrade calls the contract itself');
        if (!declared) {
            report([...path, 'call'], `that version has no function "${step.call}". It has ${[...functions.keys()].join(', ')}`);
            return step;
        }
        const hashes = declared.args
            .filter(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bytes_n<32>')
            .map(({ name }) => [name, upgrade/* NEW_HASH */.m9]);
        const given = Array.isArray(step.args)
            ? step.args
            : { ...Object.fromEntries(hashes.slice(0, 1)), ...step.args };
        const args = (0,styles/* guessArguments */.aT)(declared.args, { types, style: styles/* PLAIN */.tZ }, given);
        try {
            (0,contract_arguments/* encodeArguments */.hu)(declared.args, args, { types, variables: new Map(variables) });
        }
        catch (error) {
            if (!(error instanceof contract_arguments/* ArgumentError */.c1))
                throw error;
            report([...path, 'args', ...error.path], `${step.call}: ${error.message}`);
        }
        return { call: step.call, args };
    };
    const whole = steps?.map((step, i) => 'wait' in step ? step : checked(step, ['steps', i], old.target.interface, common));
    if (whole && !whole.slice(-1).some((step) => 'call' in step))
        report(['steps', whole.length - 1], 'the last step is the call that replaces the code');
    const ofMigration = [...answersOf(old), ...[upgrade/* EACH_PARTY */.zk, upgrade/* ALL_PARTIES */.f_].map(placeholder), ...common];
    for (const [i, step] of (0,execute_plan/* listedCalls */.rZ)(migrate).entries())
        checked(step, Array.isArray(migrate) ? ['migrate', i] : ['migrate'], next.interface, ofMigration);
    for (const [i, holder] of holders.entries())
        if (!(0,scval/* isAddress */.PW)(holder))
            report(['holders', i], `"${holder}" is not a G… or C… address`);
    if (diagnostics.length > 0)
        throw new corpus/* InvalidDocuments */.OZ(diagnostics);
    return {
        steps: whole,
        migrate: migrate && (0,execute_plan/* listedCalls */.rZ)(migrate),
        holders: old.target.deployed ? [...new Set(holders)] : [],
    };
}
/** A value of each old getter's type, under its name. */
function answersOf({ target }) {
    const samples = [
        (0,model_value/* integer */.nd)(0),
        (0,model_value/* address */.hl)((0,keys/* keyNamed */.dS)('').account),
        { kind: 'bool', value: false },
        { kind: 'string', value: '' },
    ];
    return [...target.interface.functions.values()].flatMap(({ name, args, returns }) => {
        const sample = samples.map((value) => (0,model_value/* convert */.C6)(value, returns)).find(Boolean);
        return args.length === 0 && sample ? [[`$${name}`, sample]] : [];
    });
}

// EXTERNAL MODULE: ./src/runner/set-up.ts
var set_up = __webpack_require__(8818);
;// CONCATENATED MODULE: ./src/runner/upgrade.ts
// An upgrade's part in a run: the old code's set-up, the comparison, and the instance that the rest judges.














function upgradeOf(old, next) {
    if (next.kind !== 'wasm')
        throw new errors/* UsageError */.eb('Only a wasm can be an upgrade.');
    return {
        headers: old.kind === 'wasm' ? upgradeHeadersOf(old, next) : [],
        judge: (profiles, sources) => judgeUpgrade(old, next, profiles, sources),
    };
}
async function judgeUpgrade(old, next, profiles, { corpus, config }) {
    const safety = (0,find_profile/* safetyOf */.AM)(corpus);
    if (!safety?.safeguards.some(({ id }) => (0,safeguard/* isAboutAnUpgrade */.P)(id)))
        throw new errors/* ProfileError */.eo("The rules for an upgrade are in the profile `safety`, and this corpus lacks them. Copy this release's profiles/safety into it.");
    if (old.kind !== 'wasm' || !old.replacesItsCode)
        return blocked(old, `the old code cannot upgrade itself: ${old.subject.name} never calls update_current_contract_wasm, so a new version has to be deployed anew`);
    const ofOld = { corpus, config: config && configForOld(old, next, config) };
    const isSafetyAlone = profiles[0] === safety;
    const plain = await (0,set_up/* setUpEach */.ju)(profiles, () => old, ofOld);
    const rich = isSafetyAlone ? plain[0] : await (0,set_up/* setUpForSafety */.Ty)(old, safety, ofOld, (0,set_up/* basisOf */.gp)(plain));
    const { problem } = rich.summary;
    if (problem !== undefined) {
        const message = `The old code could not be set up. What follows goes under \`upgrade: { old: … }\`, if it is for that version alone.\n${problem}`;
        if (!rich.isDeployable)
            throw new errors/* ExecutionError */.Re(message);
        return blocked(old, message);
    }
    const stated = statedUpgrade(rich.setup, next, config);
    let run;
    try {
        run = await runUpgrade(rich, old, next, stated, safety.safeguards);
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return blocked(old, error.message);
        throw error;
    }
    const ofNew = { corpus, config: config && configFor(next, old, config) };
    const forSafety = successorTo(rich, old, next, run);
    const targets = [];
    for (const one of plain) {
        const usual = successorTo(one, old, next, run);
        const isUsable = one !== rich && one.summary.problem === undefined && (await canBeBuilt(usual, one));
        targets.push(isUsable ? usual : forSafety);
    }
    const found = await (0,set_up/* setUpEach */.ju)(profiles, (at) => targets[at] ?? forSafety, ofNew);
    const isShared = targets[found.indexOf((0,set_up/* basisOf */.gp)(found))] === forSafety;
    const { steps, migrate } = run.path;
    return {
        summary: {
            from: old.subject,
            steps: (0,plan_text/* describeSteps */.N$)(steps),
            migration: (0,plan_text/* describeSteps */.N$)(migrate),
            ...(old.deployed && { holders: { named: stated.holders, added: [...setup_parties/* PARTIES */.FL, 'stranger'] } }),
        },
        judged: run.judged,
        instance: {
            found,
            forSafety: isSafetyAlone
                ? found[0]
                : await (0,set_up/* setUpForSafety */.Ty)(forSafety, safety, ofNew, isShared ? (0,set_up/* basisOf */.gp)(found) : undefined),
            notCompared: run.notCompared,
        },
    };
}
function blocked({ subject }, reason) {
    const header = {
        id: 'upgrade',
        title: 'The old code can be upgraded',
        method: 'upgrade',
        tier: 'safety',
        depends_on: [],
    };
    return {
        summary: { from: subject, steps: [], migration: [] },
        judged: [(0,judged/* unjudged */.bC)(header, new obstacle/* Obstacle */.I3('undecided', reason))],
    };
}
function successorTo({ setup, summary }, old, next, run) {
    const { profile, collaborators, plan, roles } = setup;
    const watched = [
        ...profile.methods.filter(({ args }) => args.length > 0).map(({ name }) => name),
        plan.supply,
    ];
    // Otherwise each vector would show again what the comparison has, even where that is waived.
    const keepsFixtures = !run.takesAmounts && !run.changedGetters.some((name) => watched.includes(name));
    return {
        ...next,
        deployed: old.deployed,
        predecessor: {
            setup: { target: old, profile, collaborators, plan, roles },
            path: withKnownNames(run.path, setup),
            makesFixtures: keepsFixtures &&
                summary.problem === undefined &&
                (plan.fund ?? profile.terms.family) !== undefined,
        },
    };
}
/** A standard's set-up has the admin wherever the safety profile's has another account. */
function withKnownNames({ steps, migrate }, { plan, target }) {
    const names = [...Object.keys(plan.collaborators), ...(plan.accounts ?? []), setup_parties/* ITSELF */.av].map((name) => `$${name}`);
    const withAdmin = (part, known) => {
        const unknown = (JSON.stringify(part).match(/\$\w+/g) ?? []).filter((name) => ![...names, upgrade/* NEW_HASH */.m9, upgrade/* NEW_WASM */.qf, ...known].includes(name));
        return (0,execute_plan/* filled */.Bq)(part, Object.fromEntries(unknown.map((name) => [name, '$admin'])));
    };
    const getters = [...target.interface.functions.values()].flatMap(({ name, args }) => args.length === 0 ? `$${name}` : []);
    return {
        steps: withAdmin(steps, []),
        migrate: withAdmin(migrate, [upgrade/* EACH_PARTY */.zk, upgrade/* ALL_PARTIES */.f_, ...getters]),
    };
}
async function canBeBuilt(target, { setup, blank }) {
    let code;
    await (0,obstacle/* catchRefusal */.cb)(async () => (code = await (0,subject/* runningCode */.ZS)(await (0,deployment/* construct */.YU)({ ...setup, target }, await blank.fork()))));
    return code === `sha256:${target.wasm.sha256}`;
}


/***/ })

};
