export const id = 974;
export const ids = [974];
export const modules = {

/***/ 6974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runOwnChecks: () => (/* binding */ runOwnChecks)
/* harmony export */ });
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4440);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(955);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
/* harmony import */ var _properties_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3614);
/* harmony import */ var _setup_plan_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3096);
/* harmony import */ var _arrangement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4487);
/* harmony import */ var _explore_callable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9271);
/* harmony import */ var _explore_check_coverage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3638);
/* harmony import */ var _explore_search_space_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7816);
/* harmony import */ var _explore_search_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8171);
/* harmony import */ var _hand_over_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8245);
/* harmony import */ var _judged_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1554);
/* harmony import */ var _side_by_side_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2262);
// No vector of a standard calls a team's own function, so each check gets a short search of its own.













const CALLS_PER_CHECK = 800;
/** An invariant is about every function, and takes longer sequences to break. */
const CALLS_PER_INVARIANT = 2000;
/** Generated calls are always made on the embedded host. */
function runOwnChecks(checks, found, onDone) {
    const arrange = (0,_arrangement_js__WEBPACK_IMPORTED_MODULE_4__/* .embeddedArrangement */ .FG)(found);
    return (0,_side_by_side_js__WEBPACK_IMPORTED_MODULE_11__/* .sideBySide */ .Q)(checks, 1, async (check) => {
        if (found.summary.problem !== undefined)
            return { judged: (0,_judged_js__WEBPACK_IMPORTED_MODULE_10__/* .unjudged */ .bC)(headerOfCheck(check), (0,_judged_js__WEBPACK_IMPORTED_MODULE_10__/* .notSetUp */ .ZZ)()), functions: [], warnings: [] };
        const run = await runOwnCheck(check, found.setup, arrange);
        const other = isFailed(run) ? undefined : await withDistinctRoles(check, found);
        onDone(check.id);
        return other ?? run;
    });
}
function isFailed({ judged }) {
    return judged.checks.some(({ result }) => result === 'failed');
}
/** Where the admin has several roles, asking for the wrong one does not show. Only a failure counts. */
async function withDistinctRoles(check, found) {
    const { setup } = found;
    const readsItsSigner = check.signers.flatMap(_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .gettersIn */ ._Q).length > 0;
    const plan = readsItsSigner && !(0,_hand_over_js__WEBPACK_IMPORTED_MODULE_9__/* .namesTheAdmin */ .V)(check, setup) && (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .withAnAccountForEachRole */ .jv)(setup.plan);
    if (!plan)
        return undefined;
    const varied = { ...setup, plan };
    const run = await runOwnCheck(check, varied, (0,_arrangement_js__WEBPACK_IMPORTED_MODULE_4__/* .embeddedArrangement */ .FG)({ ...found, setup: varied }));
    const calls = [...(0,_setup_plan_text_js__WEBPACK_IMPORTED_MODULE_3__/* .describePlan */ .df)(plan, setup.target), ...run.judged.calls];
    return isFailed(run) ? { ...run, judged: { ...run.judged, calls } } : undefined;
}
function headerOfCheck({ id, summary, tier, function: name = 'every function' }) {
    return { id, title: summary, method: name, tier, depends_on: [] };
}
/** Its seed is fixed, so the same wasm gets the same verdict, alone or among other checks. */
async function runOwnCheck(check, whole, arrange) {
    const header = headerOfCheck(check);
    const setup = { ...whole, profile: { ...whole.profile, checks: [check] } };
    // Waivers and tiers are for the run to settle.
    const policy = { failOn: 'interop', waivers: [] };
    const space = await _explore_search_space_js__WEBPACK_IMPORTED_MODULE_7__/* .SearchSpace */ .r.of(setup, arrange, (0,_explore_callable_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedFunctionsOf */ .Wh)(setup), policy);
    const search = new _explore_search_js__WEBPACK_IMPORTED_MODULE_8__/* .Search */ .v(space, {
        seed: 1,
        calls: check.function === undefined ? CALLS_PER_INVARIANT : CALLS_PER_CHECK,
        stopsAtFirstFinding: true,
        isShort: true,
    });
    await search.run();
    const { discoveries, tally, unconfirmed } = search;
    const coverage = new _explore_check_coverage_js__WEBPACK_IMPORTED_MODULE_6__/* .CheckCoverage */ .B(tally);
    const functions = check.function === undefined ? [...tally.accepted] : [check.function];
    const judged = discoveries[0]?.judged;
    if (judged) {
        const checks = judged.checks.filter(({ rule }) => rule === check.id);
        return {
            judged: { ...judged, ...header, method: judged.method, checks },
            functions,
            warnings: [],
        };
    }
    const [undecided] = tally.undecided > 0 ? tally.reasons : space.obstacles;
    const mismatch = unconfirmed.size > 0 ? "it was broken on the search's copy of the wasm alone" : undefined;
    const doubt = undecided ?? mismatch ?? coverage.gapOf(check);
    if (doubt !== undefined)
        return {
            judged: entryOf(check, (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('undecided', doubt), doubt),
            functions: [],
            warnings: [],
        };
    const held = `held in ${coverage.countOf(check.id)} of ${tally.calls} generated calls, and applied to no other`;
    return { judged: entryOf(check, true, held), functions, warnings: coverage.caveatsOf(check) };
}
function entryOf(check, holds, actual) {
    const header = headerOfCheck(check);
    const { id: rule, tier, summary: requirement } = check;
    const category = check.function === undefined ? 'invariant' : 'behavior';
    const judgement = {
        holds,
        subject: header.method,
        expected: 'it holds wherever it applies',
        actual,
    };
    return {
        ...header,
        outcome: holds === true ? 'success' : null,
        backend: 'embedded',
        calls: [],
        checks: [(0,_properties_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)({ rule, category, tier, requirement }, judgement)],
    };
}


/***/ })

};
