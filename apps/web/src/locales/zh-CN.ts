import compare from './zh-CN/compare.json';
import connection from './zh-CN/connection.json';
import details from './zh-CN/details.json';
import dumps from './zh-CN/dumps.json';
import formats from './zh-CN/formats.json';
import formula from './zh-CN/formula.json';
import jobs from './zh-CN/jobs.json';
import lessons from './zh-CN/lessons.json';
import pickers from './zh-CN/pickers.json';
import results from './zh-CN/results.json';
import sharing from './zh-CN/sharing.json';
import shell from './zh-CN/shell.json';
import speed from './zh-CN/speed.json';
import support from './zh-CN/support.json';
import sweep from './zh-CN/sweep.json';
import talk from './zh-CN/talk.json';
import tensor from './zh-CN/tensor.json';

export default {
  ...connection,
  ...details,
  ...formula,
  ...formats,
  ...dumps,
  ...compare,
  ...jobs,
  ...pickers,
  ...results,
  ...sharing,
  ...shell,
  ...speed,
  ...support,
  ...sweep,
  ...lessons,
  ...talk,
  ...tensor,
};
