import { FORMATS, renderReport } from '../../src/report/formats.js';
import { completedReport } from '../../src/report/index.js';

/** What an input left in a run must also survive being reported. */
export function reportOn(run, random) {
  renderReport(completedReport(run), random.pick(FORMATS));
}
