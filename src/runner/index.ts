export { runConformance, setUp, type RunRequest } from './conformance.js';
export { inspectWasm } from './inspect.js';
export { standardWarnings } from './warnings.js';

export { summaryOfAll } from './set-up.js';
export { leadJudgeFor } from './safety.js';
