import connection from './en/connection.json';
import formula from './en/formula.json';
import jobs from './en/jobs.json';
import pickers from './en/pickers.json';
import results from './en/results.json';
import sharing from './en/sharing.json';
import shell from './en/shell.json';
import speed from './en/speed.json';
import support from './en/support.json';
import sweep from './en/sweep.json';
import teaching from './en/teaching.json';
import tensor from './en/tensor.json';

export default {
  ...connection,
  ...formula,
  ...jobs,
  ...pickers,
  ...results,
  ...sharing,
  ...shell,
  ...speed,
  ...support,
  ...sweep,
  ...teaching,
  ...tensor,
};
