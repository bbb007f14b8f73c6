export { explore, type Explored, type ExploreRequest } from './explore.js';
export type { Discovery } from './terrain.js';
export { yamlOf } from './vector.js';
