export { exploreEach, type Explored } from './explore.js';
export { yamlOf } from './found-vector.js';
export type { ExploreRequest } from './walker.js';
