import analysis from './en/analysis.json';
import catalog from './en/catalog.json';
import devices from './en/devices.json';
import host from './en/host.json';
import jobs from './en/jobs.json';
import kernels from './en/kernels.json';
import reading from './en/reading.json';

export default { ...analysis, ...catalog, ...devices, ...host, ...jobs, ...kernels, ...reading };
