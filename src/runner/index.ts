export { runConformance, setUp, type RunRequest } from './conformance.js';
export type { NodeOptions, TargetRequest } from './load-target.js';
export { inspectWasm } from './inspect.js';
