export { runConformance, type RunRequest, type TargetRequest } from './conformance.js';
