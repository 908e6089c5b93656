import jobs from './en/jobs.json';
import results from './en/results.json';
import sharing from './en/sharing.json';
import shell from './en/shell.json';
import teaching from './en/teaching.json';
import tensor from './en/tensor.json';

export default { ...jobs, ...results, ...sharing, ...shell, ...teaching, ...tensor };
