import analysis from './zh-CN/analysis.json';
import blame from './zh-CN/blame.json';
import catalog from './zh-CN/catalog.json';
import devices from './zh-CN/devices.json';
import elementwise from './zh-CN/elementwise.json';
import formula from './zh-CN/formula.json';
import host from './zh-CN/host.json';
import jobs from './zh-CN/jobs.json';
import kernels from './zh-CN/kernels.json';
import reading from './zh-CN/reading.json';

export default {
  ...analysis,
  ...blame,
  ...catalog,
  ...devices,
  ...elementwise,
  ...formula,
  ...host,
  ...jobs,
  ...kernels,
  ...reading,
};
