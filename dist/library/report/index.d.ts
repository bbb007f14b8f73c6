export { abortedReport, completedReport } from './build.js';
export { discardFile, writeJsonFile, writeTextFile } from './output-file.js';
export * from './public.js';
