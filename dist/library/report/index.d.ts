export { abortedReport, completedReport } from './build.js';
export { discardFile, writeJsonFile } from './output-file.js';
export * from './public.js';
