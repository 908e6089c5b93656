import analysis from './en/analysis.json' with { type: 'json' };
import blame from './en/blame.json' with { type: 'json' };
import catalog from './en/catalog.json' with { type: 'json' };
import devices from './en/devices.json' with { type: 'json' };
import elementwise from './en/elementwise.json' with { type: 'json' };
import fingerprint from './en/fingerprint.json' with { type: 'json' };
import formula from './en/formula.json' with { type: 'json' };
import host from './en/host.json' with { type: 'json' };
import jobs from './en/jobs.json' with { type: 'json' };
import kernels from './en/kernels.json' with { type: 'json' };
import reading from './en/reading.json' with { type: 'json' };
import sums from './en/sums.json' with { type: 'json' };

export default {
  ...analysis,
  ...blame,
  ...catalog,
  ...devices,
  ...elementwise,
  ...fingerprint,
  ...formula,
  ...host,
  ...jobs,
  ...kernels,
  ...reading,
  ...sums,
};
