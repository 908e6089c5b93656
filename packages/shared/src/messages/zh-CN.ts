import analysis from './zh-CN/analysis.json';
import blame from './zh-CN/blame.json';
import catalog from './zh-CN/catalog.json';
import devices from './zh-CN/devices.json';
import dumps from './zh-CN/dumps.json';
import elementwise from './zh-CN/elementwise.json';
import files from './zh-CN/files.json';
import fingerprint from './zh-CN/fingerprint.json';
import formula from './zh-CN/formula.json';
import growth from './zh-CN/growth.json';
import host from './zh-CN/host.json';
import jobs from './zh-CN/jobs.json';
import kernels from './zh-CN/kernels.json';
import reading from './zh-CN/reading.json';
import sums from './zh-CN/sums.json';

export default {
  ...analysis,
  ...blame,
  ...catalog,
  ...devices,
  ...dumps,
  ...elementwise,
  ...files,
  ...fingerprint,
  ...formula,
  ...growth,
  ...host,
  ...jobs,
  ...kernels,
  ...reading,
  ...sums,
};
