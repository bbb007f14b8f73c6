export const id = 932;
export const ids = [932];
export const modules = {

/***/ 5932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exploreEach: () => (/* reexport */ exploreEach),
  yamlOf: () => (/* reexport */ found_vector/* yamlOf */.hX)
});

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/scenarios/arrangement.ts + 1 modules
var arrangement = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/scenarios/explore/callable.ts
var callable = __webpack_require__(9271);
// EXTERNAL MODULE: ./src/scenarios/explore/search-space.ts + 4 modules
var search_space = __webpack_require__(7698);
// EXTERNAL MODULE: ./src/scenarios/explore/walker.ts + 5 modules
var explore_walker = __webpack_require__(428);
;// CONCATENATED MODULE: ./src/scenarios/explore/explore.ts





/** Shares the calls among a contract's profiles. The team's own functions are called under the first. */
async function exploreEach(all, request) {
    const parts = [];
    let done = 0;
    for (const [at, found] of all.entries()) {
        const calls = Math.ceil((request.calls - done) / (all.length - at));
        if (at > 0 && (calls === 0 || request.signal?.aborted))
            break;
        const onProgress = (more) => request.onProgress?.(done + more, request.calls);
        const { setup } = found;
        const own = at === 0
            ? found
            : { ...found, setup: { ...setup, profile: { ...setup.profile, checks: [] } } };
        parts.push(await exploreSetup(own, { ...request, calls, onProgress }));
        done += parts[at]?.calls ?? 0;
    }
    const waived = new Map();
    for (const [rule, count] of parts.flatMap((part) => [...part.waived]))
        waived.set(rule, (waived.get(rule) ?? 0) + count);
    return {
        calls: done,
        discoveries: parts.flatMap(({ discoveries }) => discoveries),
        doubt: parts.find(({ doubt }) => doubt !== undefined)?.doubt,
        waived,
        warnings: parts.flatMap(({ warnings }) => warnings),
    };
}
/** Judges generated calls by the profile's rules and the team's checks. It reads no vector. */
async function exploreSetup(found, request) {
    const { setup } = found;
    const methodLists = [(0,callable/* profileMethodsOf */.n5)(setup), (0,callable/* ownMethodsOf */.S$)(setup)];
    const space = await search_space/* SearchSpace */.r.of(setup, (0,arrangement/* embeddedArrangement */.FG)(found), request);
    const walker = new explore_walker/* Walker */.J(setup, space, methodLists, request);
    await walker.run();
    const { calls, discoveries, waived, undecided, reasons, coverage } = walker;
    const mutates = methodLists.flat().some(({ mutability }) => mutability === 'mutating');
    const isIdle = calls === 0 || (mutates && !walker.hasChangedState);
    const gating = setup.profile.checks.filter(({ id, tier }) => (0,scalars/* gates */.VF)(tier, request.failOn) && !request.waivers.some(({ rule }) => rule === id));
    const doubts = [
        ...(0,callable/* gapsOf */.dc)(setup, request.waivers).map((gap) => `Not explored: ${gap}.`),
        ...gating.flatMap((check) => {
            const gap = coverage.gapOf(check);
            return gap === undefined ? [] : `${check.id} was not judged: ${gap}.`;
        }),
        ...[...space.obstacles].map((reason) => `A starting state was not explored: ${reason}`),
        ...(undecided > 0
            ? [
                `${undecided} of the generated calls were undecided:`,
                ...[...reasons].map((reason) => `  ${reason}`),
            ]
            : []),
        ...(isIdle && discoveries.length === 0 ? ['No call that changes state was accepted.'] : []),
    ];
    const unrepeated = discoveries
        .filter(({ isReplayed }) => !isReplayed)
        .map(({ check, vector }) => `${check.rule} was broken, though ${vector.id} does not repeat it.`);
    return {
        calls,
        discoveries,
        waived,
        ...(doubts[0] !== undefined && { doubt: doubts.slice(0, 2).join(' ') }),
        warnings: [...unrepeated, ...doubts, ...gating.flatMap((check) => coverage.caveatsOf(check))],
    };
}

// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(7011);
;// CONCATENATED MODULE: ./src/scenarios/explore/index.ts




/***/ })

};
