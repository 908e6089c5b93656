import analysis from './en/analysis.json' with { type: 'json' };
import catalog from './en/catalog.json' with { type: 'json' };
import devices from './en/devices.json' with { type: 'json' };
import elementwise from './en/elementwise.json' with { type: 'json' };
import formula from './en/formula.json' with { type: 'json' };
import host from './en/host.json' with { type: 'json' };
import jobs from './en/jobs.json' with { type: 'json' };
import reading from './en/reading.json' with { type: 'json' };
import sums from './en/sums.json' with { type: 'json' };

/** The page's first paint holds these messages. */
export default {
  ...analysis,
  ...catalog,
  ...devices,
  ...elementwise,
  ...formula,
  ...host,
  ...jobs,
  ...reading,
  ...sums,
};
