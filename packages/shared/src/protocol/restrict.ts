import type { Inventory } from '../catalog/devices.ts';
import type { Failure } from '../catalog/failure.ts';
import { OPERATOR_IDS, OPERATORS } from '../catalog/operators.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import type { JobName, ProbeRequest, ReportOf } from '../jobs/schemas.ts';
import type { SweepAnswer } from '../jobs/sweep-answer-schema.ts';
import { phrase } from '../messages/phrase.ts';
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
  const unknownSymbols = OPERATOR_IDS.filter((operator) => !peer.knows('operator', operator))
    .map((operator) => OPERATORS[operator].names)
    .flatMap(({ symbol, inplaceSymbol }) => [symbol, inplaceSymbol]);
  const restricted = offered.map((device) => ({
    ...restrictProduct(device, peer),
    missing: device.missing.filter((symbol) => !unknownSymbols.includes(symbol)),
  }));
  return { host, devices: restricted, npu };
}

/** The failure for an unknown device lists the others, and must name only those that the peer is offered. */
export function restrictFailure(cause: Failure, inventory: Inventory, peer: Peer): Failure {
  const { key, params } = cause.reason;
  if (key !== 'device.unknown' && key !== 'device.noNpu') return cause;
  const devices = restrictInventory(inventory, peer).devices.map(({ id }) => id);
  return {
    ...cause,
    reason: phrase(key, { ...params, devices: devices.join(', ') }),
  };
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

/** An answer that has results of a kind that the peer does not know is left out, since a part would mislead. */
function restrictAnswer(answer: SweepAnswer, peer: Peer): object | undefined {
  const counts = Object.entries(answer.counts);
  const found = [
    ...counts.flatMap(([kind, count]) => (count > 0 ? kind : [])),
    ...answer.ranges.map(({ kind }) => kind),
  ];
  if (!found.every((kind) => peer.knows('range', kind))) return undefined;
  return { ...answer, counts: Object.fromEntries(counts.filter(([kind]) => peer.knows('range', kind))) };
}

export function restrictReport(report: ReportOf<JobName>, peer: Peer): object {
  const origin = report.origin && restrictProduct(report.origin, peer);
  if (!('summary' in report)) return { ...report, origin };
  const known = Object.entries(report.summary.diagnoses).filter(([name]) => peer.knows('diagnosis', name));
  const summary = { ...report.summary, diagnoses: Object.fromEntries(known) };
  return { ...report, origin, summary, answer: report.answer && restrictAnswer(report.answer, peer) };
}
