import type { Inventory } from '../catalog/devices.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import type { JobName, ProbeRequest, ReportOf } from '../jobs/schemas.ts';
import type { Peer } from './features.ts';

// A client refuses a whole message that holds one name which it does not know. These functions take such
// names out of what the agent is about to send.

/** The holder is a device or an origin. */
export function restrictProduct<Holder extends { product: DeviceProduct }>(
  holder: Holder,
  peer: Peer,
): Holder {
  return peer.knows('product', holder.product) ? holder : { ...holder, product: 'unknown' };
}

/** A real chip stays usable as `unknown`, but a simulator of an unknown product would mean nothing. */
export function restrictInventory({ host, devices, npu }: Inventory, peer: Peer): Inventory {
  const offered = devices.filter(
    ({ kind, product }) => kind !== 'simulated' || peer.knows('product', product),
  );
  return { host, devices: offered.map((device) => restrictProduct(device, peer)), npu };
}

/**
 * A probe's report has a row for each operator and dtype, so the probe tries only those that the peer knows.
 */
export function restrictProbe<Request extends ProbeRequest>(request: Request, peer: Peer): Request {
  return {
    ...request,
    operators: request.operators.filter((operator) => peer.knows('operator', operator)),
    dtypes: request.dtypes.filter((dtype) => peer.knows('dtype', dtype)),
  };
}

export function restrictReport(report: ReportOf<JobName>, peer: Peer): object {
  const origin = report.origin && restrictProduct(report.origin, peer);
  if (!('summary' in report)) return { ...report, origin };
  const known = Object.entries(report.summary.diagnoses).filter(([name]) => peer.knows('diagnosis', name));
  return { ...report, origin, summary: { ...report.summary, diagnoses: Object.fromEntries(known) } };
}
