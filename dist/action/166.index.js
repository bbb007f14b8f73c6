export const id = 166;
export const ids = [166,977];
export const modules = {

/***/ 33166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serve: () => (/* binding */ serve)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29188);
/* harmony import */ var _scenarios_explore_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64977);
/* harmony import */ var _batch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11939);
/* harmony import */ var _search_setup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40819);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35593);
// The other thread's side.






/** One for each of the contract's profiles. */
const walkers = [];
const JOBS = {
    async 'set up'(recipe) {
        const { found, loaded } = await (0,_search_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .setUpFor */ .pe)(recipe);
        const policy = (0,_search_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .policyOf */ .US)(found, loaded, recipe.failOn ?? _model_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_FAIL_ON */ .VQ);
        for (const [part, each] of found.entries())
            if (each.summary.problem === undefined)
                walkers[part] = new _scenarios_explore_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Walker */ .J(await (0,_scenarios_explore_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spaceOf */ .U)(each, part, policy));
        return (0,_search_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(found, loaded);
    },
    walk(task) {
        const walker = walkers[task.part];
        if (!walker)
            throw new Error('The thread has no such profile.');
        return walker.perform(task);
    },
    async run(batch) {
        const loadFor = (0,_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .loaderFor */ .v9)(batch.options, batch.contracts.map(({ path }) => path));
        return (await (0,_batch_js__WEBPACK_IMPORTED_MODULE_2__/* .runUntaken */ ._G)(batch, loadFor)).map(([place, run]) => {
            if ('reason' in run)
                return [place, run];
            const { corpus, error, ...rest } = run;
            return [
                place,
                { ...rest, error: error && (0,_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sentError */ .tx)(error), hasCorpus: corpus !== undefined },
            ];
        });
    },
};
async function answer({ job, input }) {
    try {
        return { output: await JOBS[job](input) };
    }
    catch (error) {
        return { error: (0,_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sentError */ .tx)(error) };
    }
}
function serve() {
    let last = Promise.resolve();
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', (question) => {
        last = last.then(async () => node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(await answer(question)));
    });
}


/***/ }),

/***/ 64977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* reexport */ walker/* Walker */.J),
  exploreEach: () => (/* reexport */ exploreEach),
  U: () => (/* reexport */ spaceOf),
  yamlOf: () => (/* reexport */ found_vector/* yamlOf */.hX)
});

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(29188);
// EXTERNAL MODULE: ./src/scenarios/arrangement.ts + 1 modules
var arrangement = __webpack_require__(14487);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(30201);
;// CONCATENATED MODULE: ./src/scenarios/explore/block-coverage.ts

/** A block counts for a function only where it ran in a call of that function. */
function blockCoverage({ survey, setup }, learnt) {
    const reachable = new Map(survey?.functions);
    return (0,contract_interface/* callableIn */.OX)(setup.target.interface).flatMap(({ name }) => {
        const ranges = reachable.get(name);
        if (!ranges)
            return [];
        const ran = new Set(learnt.flatMap(({ seen }) => [...seen.of(name).blocks].filter((block) => typeof block === 'number')));
        return {
            function: name,
            blocks: ranges.reduce((sum, [first, end]) => sum + end - first, 0),
            ran: [...ran].filter((block) => ranges.some(([first, end]) => first <= block && block < end))
                .length,
        };
    });
}

// EXTERNAL MODULE: ./src/scenarios/explore/callable.ts
var callable = __webpack_require__(89271);
// EXTERNAL MODULE: ./src/scenarios/explore/check-coverage.ts
var check_coverage = __webpack_require__(43638);
// EXTERNAL MODULE: ./src/scenarios/explore/tally.ts
var tally = __webpack_require__(82309);
;// CONCATENATED MODULE: ./src/scenarios/explore/safety-findings.ts


/** What the safety profile makes of a search's leads: one finding for each rule that a function breaks. */
class SafetyFindings {
    judge;
    policy;
    onDiscovery;
    discoveries = [];
    waived = new Map();
    undecided = new Map();
    told = new Set();
    constructor(judge, policy, onDiscovery) {
        this.judge = judge;
        this.policy = policy;
        this.onDiscovery = onDiscovery;
    }
    get doubts() {
        const { obstacle } = this.judge;
        return [
            ...this.undecided.values(),
            ...(obstacle === undefined ? [] : [`The safety profile could not judge a call: ${obstacle}`]),
        ];
    }
    async follow(lead) {
        const { failOn, waivers } = this.policy;
        for (const entry of await this.judge.follow(lead))
            for (const check of entry.checks) {
                const id = `explored-${entry.id}-${check.rule}`;
                if (check.result === 'passed' || !(0,scalars/* gates */.VF)(check.tier, failOn) || this.told.has(id))
                    continue;
                const waiver = waivers.find(({ rule, vector }) => rule === check.rule || vector === entry.id);
                if (check.result !== 'failed' && !waiver) {
                    this.undecided.set(id, `${check.rule} is undecided for ${entry.method}: ${check.actual}`);
                    continue;
                }
                this.undecided.delete(id);
                this.told.add(id);
                if (waiver?.rule !== undefined)
                    (0,tally/* count */.U9)(this.waived, waiver.rule);
                if (waiver)
                    continue;
                const judged = { ...entry, id, calls: check.calls ?? [], checks: [check] };
                const discovery = { judged, check, isReplayed: true };
                this.discoveries.push(discovery);
                await this.onDiscovery?.(discovery);
            }
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/search-space.ts + 2 modules
var search_space = __webpack_require__(87816);
// EXTERNAL MODULE: ./src/scenarios/explore/search.ts + 5 modules
var explore_search = __webpack_require__(8171);
;// CONCATENATED MODULE: ./src/scenarios/explore/explore.ts









/** Of one of a contract's profiles. The team's checks go with the first. */
function spaceOf(found, part, policy) {
    const { profile } = found.setup;
    const setup = part === 0 ? found.setup : { ...found.setup, profile: { ...profile, checks: [] } };
    const own = { ...found, setup };
    return search_space/* SearchSpace */.r.of(setup, (0,arrangement/* embeddedArrangement */.FG)(own), (0,callable/* everyFunctionOf */.XH)(own), policy);
}
/** Judges generated calls by every profile's rules and the team's checks. It reads no vector. */
async function exploreEach(all, request) {
    const { failOn, waivers, leads, store, onDiscovery } = request;
    const safety = leads && new SafetyFindings(leads, request, onDiscovery);
    const parts = [];
    let done = 0;
    for (const [part, found] of all.entries()) {
        const calls = Math.ceil((request.calls - done) / (all.length - part));
        if (part > 0 && (calls === 0 || request.signal?.aborted))
            break;
        const { id } = found.setup.profile.identity;
        const space = await spaceOf(found, part, {
            failOn,
            waivers,
            followsLeads: safety !== undefined,
        });
        const search = new explore_search/* Search */.v(space, {
            ...request,
            part,
            calls,
            stored: store?.routesOf(id),
            onLesson: store && ((route) => store.keep(id, route)),
            onLead: safety && ((lead) => safety.follow(lead)),
            onProgress: (more) => request.onProgress?.(done + more, request.calls),
        });
        await search.run();
        parts.push({ space, search, gaps: found.isForSafety ? [] : (0,callable/* gapsOf */.dc)(found.setup, waivers) });
        done += search.tally.calls;
    }
    const waived = new Map(safety?.waived);
    for (const [rule, more] of parts.flatMap(({ search }) => [...search.tally.waived]))
        (0,tally/* count */.U9)(waived, rule, more);
    const discoveries = [
        ...parts.flatMap(({ search }) => search.discoveries),
        ...(safety?.discoveries ?? []),
    ];
    const doubts = [
        ...parts.flatMap(({ space, search, gaps }) => [
            ...gaps.map((gap) => `Not explored: ${gap}.`),
            ...doubtsOf(space, search, request),
        ]),
        ...(safety?.doubts ?? []),
    ];
    const unrepeated = discoveries
        .filter(({ isReplayed }) => !isReplayed)
        .map(({ check, judged }) => `${check.rule} was broken, though ${judged.id} does not repeat it.`);
    return {
        calls: done,
        discoveries,
        waived,
        coverage: parts[0]
            ? blockCoverage(parts[0].space, parts.map(({ search }) => search.knowledge))
            : [],
        ...(doubts.length > 0 && { doubt: doubts.slice(0, 2).join(' ') }),
        warnings: [
            ...new Set([
                ...unrepeated,
                ...doubts,
                ...parts.flatMap(({ space, search }) => caveatsOf(space, search, request)),
            ]),
        ],
    };
}
function gatingChecks({ setup }, { failOn, waivers }) {
    return setup.profile.checks.filter(({ id, tier }) => (0,scalars/* gates */.VF)(tier, failOn) && !waivers.some(({ rule }) => rule === id));
}
function doubtsOf(space, { tally, discoveries, unconfirmed }, policy) {
    const coverage = new check_coverage/* CheckCoverage */.B(tally);
    const mutates = space.methodLists.flat().some(({ mutability }) => mutability === 'mutating');
    const isIdle = tally.calls === 0 || (mutates && !tally.hasChangedState);
    return [
        ...gatingChecks(space, policy).flatMap((check) => {
            const gap = coverage.gapOf(check);
            return gap === undefined ? [] : `${check.id} was not judged: ${gap}.`;
        }),
        ...[...space.obstacles].map((reason) => `A starting state was not explored: ${reason}`),
        ...[...unconfirmed].map((rule) => `${rule} was broken on the search's copy of the wasm, and not on the wasm itself.`),
        ...(tally.undecided > 0
            ? [
                `${tally.undecided} of the generated calls were undecided:`,
                ...[...tally.reasons].map((reason) => `  ${reason}`),
            ]
            : []),
        ...(isIdle && discoveries.length === 0 ? ['No call that changes state was accepted.'] : []),
    ];
}
function caveatsOf(space, { tally, dropped }, policy) {
    const coverage = new check_coverage/* CheckCoverage */.B(tally);
    return [
        ...gatingChecks(space, policy).flatMap((check) => coverage.caveatsOf(check)),
        ...dropped.map((id) => `${space.methods.get(id)?.name ?? id} ran into a limit, and was not called again.`),
        ...(space.setup.target.kind === 'wasm' && !space.survey
            ? ['No copy of the wasm could be made, so nothing guided the search.']
            : []),
        ...(tally.adrift > 0
            ? [
                `Calls left uncounted, since no rule could decide them after a function outside the profile: ${tally.adrift}.`,
            ]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(57011);
// EXTERNAL MODULE: ./src/scenarios/explore/walker.ts + 13 modules
var walker = __webpack_require__(88845);
;// CONCATENATED MODULE: ./src/scenarios/explore/index.ts





/***/ })

};
