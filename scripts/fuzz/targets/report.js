// A report from the cache, as the base that a pull request is compared with.
import { compareReports, isAborted, parseReport, renderSummary } from '../../../src/index.js';
import { documentsLike } from '../samples.js';
import { fileChangerOf } from '../structure.js';

export function report() {
  const samples = documentsLike('test/stored/*/*report.json');
  const change = fileChangerOf(samples);
  return async (random, keep) => {
    const base = await parseReport(keep(change(random.pick(samples), random)).toString());
    if (!base || isAborted(base)) return false;
    const { data: current } = random.pick(samples);
    renderSummary([{ report: current, comparison: compareReports(base, current) }], {});
    return true;
  };
}
