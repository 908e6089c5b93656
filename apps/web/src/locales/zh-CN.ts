import jobs from './zh-CN/jobs.json';
import results from './zh-CN/results.json';
import sharing from './zh-CN/sharing.json';
import shell from './zh-CN/shell.json';
import teaching from './zh-CN/teaching.json';
import tensor from './zh-CN/tensor.json';

export default { ...jobs, ...results, ...sharing, ...shell, ...teaching, ...tensor };
