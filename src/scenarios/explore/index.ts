export {
  exploreEach,
  spaceOf,
  type Explored,
  type ExploreRequest,
  type RouteStore,
} from './explore.js';
export { yamlOf } from './found-vector.js';
export { Walker } from './walker.js';
