export { explore, type Explored, type ExploreRequest } from './explore.js';
export { yamlOf } from './vector.js';
