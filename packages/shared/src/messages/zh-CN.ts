import analysis from './zh-CN/analysis.json';
import catalog from './zh-CN/catalog.json';
import devices from './zh-CN/devices.json';
import host from './zh-CN/host.json';
import jobs from './zh-CN/jobs.json';
import kernels from './zh-CN/kernels.json';
import reading from './zh-CN/reading.json';

export default { ...analysis, ...catalog, ...devices, ...host, ...jobs, ...kernels, ...reading };
