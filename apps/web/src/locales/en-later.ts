import compare from './en/compare.json';
import details from './en/details.json';
import dumps from './en/dumps.json';
import formats from './en/formats.json';
import jobs from './en/jobs.json';
import lessons from './en/lessons.json';
import speed from './en/speed.json';
import support from './en/support.json';
import sweep from './en/sweep.json';
import talk from './en/talk.json';

/** Only the parts of the page that load after the first paint use these texts. */
export default {
  ...details,
  ...formats,
  ...dumps,
  ...compare,
  ...jobs,
  ...speed,
  ...support,
  ...sweep,
  ...lessons,
  ...talk,
};
