import type { Call } from '../catalog/call.ts';
import {
  DeviceError,
  type Failure,
  hasOutsideCause,
  isFault,
  MAX_FAULTS_IN_A_ROW,
} from '../catalog/failure.ts';
import type { OperatorId } from '../catalog/operators.ts';
import type { Origin } from '../catalog/origin.ts';
import { PRODUCT_IDS } from '../catalog/products.ts';
import { isMissingKernel } from '../catalog/status.ts';
import type { CallResult } from '../device.ts';
import { readValue } from '../formats/text/read-value.ts';
import type { FingerprintReport } from '../jobs/fingerprint/schema.ts';
import {
  fractionDone,
  type JobName,
  type ProbeReport,
  type ReportOf,
  type RequestOf,
  type SweepReport,
  type SweepRequest,
} from '../jobs/schemas.ts';
import { findSurveyReach, listSurveyDtypes, SURVEYED, surveyRequest } from '../jobs/survey.ts';
import { allocate, writeParts } from '../numbers/codec.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { listFixedCalls } from './fixed-calls.ts';
import {
  type CallAnswer,
  type CaseResult,
  type DeviceReport,
  type PartialReport,
  REPORT_FORMAT,
  REPORT_VERSION,
  type ReportedCase,
  reportOriginSchema,
  type SurveyRow,
  toHexTensor,
} from './schema.ts';

/** This many samples cover every value of a 16-bit dtype. */
const SURVEY_SAMPLES = 2 ** 16;

/** The page reaches a device through an agent, and the command line reaches it directly. */
export interface ReportedDevice {
  run(call: Call): Promise<CallResult>;
  perform<Name extends JobName>(
    name: Name,
    request: RequestOf<Name>,
    onProgress: (getReport: () => ReportOf<Name>) => void,
  ): Promise<ReportOf<Name>>;
  describeResult(call: Call, result: CallResult): Promise<CaseResult>;
}

export interface ReportOptions {
  /** A probe that was just made is not repeated. */
  probe?: ProbeReport;
  /** `done` is the finished share. `parts` is a new object only when a part has been added. */
  onProgress?(done: number, parts?: PartialReport): void;
}

/** On a simulator, the parts end at about these shares of the time. */
const ENDS = { outputs: 0.15, probe: 0.35, fingerprint: 0.45 };

function toAnswer(cause: Failure | undefined): CallAnswer {
  if (!cause) return { outcome: 'ran' };
  const isRefusal = cause.kind === 'refused' || cause.kind === 'invalid' || isMissingKernel(cause.status);
  return { outcome: isRefusal ? 'refused' : 'failed', status: cause.status ?? undefined };
}

/** Returns a function that turns a device's failure into a value, unless the work cannot go on. */
function createAttempter() {
  let faults = 0;
  return async <Answer>(work: Promise<Answer>): Promise<{ answer?: Answer; cause?: Failure }> => {
    try {
      const answer = await work;
      faults = 0;
      return { answer };
    } catch (error) {
      // A report that went on after an outside cause would have false gaps.
      if (!(error instanceof DeviceError) || hasOutsideCause(error.failure)) throw error;
      if (isFault(error.failure)) faults++;
      if (faults >= MAX_FAULTS_IN_A_ROW) throw error;
      return { cause: error.failure };
    }
  };
}
type Attempt = ReturnType<typeof createAttempter>;

async function runFixedCalls(device: ReportedDevice, attempt: Attempt, onProgress: (done: number) => void) {
  const calls = listFixedCalls();
  const outputs: ReportedCase[] = [];
  let origin: Origin | undefined;
  const causes: Failure[] = [];
  for (const [index, call] of calls.entries()) {
    const { answer, cause } = await attempt(device.run(call));
    origin ??= answer?.origin;
    if (cause) causes.push(cause);
    onProgress(index / calls.length);
    // An older agent lacks the operator or the dtype, so its device was never asked.
    if (cause?.kind === 'invalid') continue;
    const { operator, outDtype, attributes, inputs } = call;
    outputs.push({
      operator,
      outDtype,
      ...(Object.keys(attributes).length > 0 && { attributes }),
      inputs: inputs.map(toHexTensor),
      ...toAnswer(cause),
      result: answer && (await device.describeResult(call, answer)),
    });
  }
  if (!origin) throw new DeviceError(causes[0]);
  return { origin: reportOriginSchema.parse(origin), outputs };
}

const listProbeRows = ({ rows }: ProbeReport): DeviceReport['probe'] =>
  rows.map(({ operator, dtype, inplace, failure: cause }) => ({
    operator,
    dtype,
    inplace,
    ...toAnswer(cause),
  }));

/** The reason why an experiment was inconclusive can quote CANN, so such a trait is left out. */
const listTraits = (report: FingerprintReport | undefined): DeviceReport['fingerprint'] =>
  (report?.traits ?? []).flatMap(({ id, question, value, answer }) =>
    value === null ? [] : { id, question, value, answer },
  );

/** Every product is swept over the same range, so that their figures can be compared. */
const findCommonReach = (operator: OperatorId, dtype: Dtype): number =>
  Math.min(...PRODUCT_IDS.map((product) => findSurveyReach(product, operator, dtype)));

function listSurveyFigures({ dtype, outDtype }: SweepRequest, { summary, answer }: SweepReport) {
  const { count, maxUlp, nonFiniteMismatch } = summary;
  const worst = answer?.worstNormal;
  if (!worst) return { count, maxUlp, nonFiniteMismatch };
  const output = allocate(outDtype, 1);
  writeParts(output, 0, [Number(readValue(worst.output))]);
  const input = { dtype, shape: [1], bits: worst.bits[0] };
  return {
    count,
    maxUlp,
    nonFiniteMismatch,
    worst: { relError: worst.error, input, output: toHexTensor({ ...output, shape: [1] }) },
  };
}

async function survey(
  device: ReportedDevice,
  { product }: Origin,
  attempt: Attempt,
  onProgress: (done: number) => void,
) {
  const rows: SurveyRow[] = [];
  for (const [index, operator] of SURVEYED.entries()) {
    for (const dtype of listSurveyDtypes(product)) {
      const reach = findCommonReach(operator, dtype);
      const request = surveyRequest(operator, dtype, reach, SURVEY_SAMPLES);
      const { answer } = await attempt(device.perform('sweep', request, () => {}));
      if (answer) rows.push({ operator, dtype, reach, ...listSurveyFigures(request, answer) });
    }
    onProgress((index + 1) / SURVEYED.length);
  }
  return rows;
}

/** Asks a device all that a report holds. It rejects if the device goes away, or keeps failing. */
export async function makeDeviceReport(
  device: ReportedDevice,
  options: ReportOptions = {},
): Promise<DeviceReport> {
  const attempt = createAttempter();
  let parts: PartialReport | undefined;
  const within = (from: number, to: number) => (done: number) =>
    options.onProgress?.(from + done * (to - from), parts);
  const followJob = (from: number, to: number) => (getReport: () => ReportOf<JobName>) =>
    within(from, to)(fractionDone(getReport()));

  const { origin, outputs } = await runFixedCalls(device, attempt, within(0, ENDS.outputs));
  parts = { origin, outputs };
  const probe = listProbeRows(
    options.probe ?? (await device.perform('probe', {}, followJob(ENDS.outputs, ENDS.probe))),
  );
  parts = { ...parts, probe };
  const { answer: traits } = await attempt(
    device.perform('fingerprint', {}, followJob(ENDS.probe, ENDS.fingerprint)),
  );
  const fingerprint = listTraits(traits);
  parts = { ...parts, fingerprint };
  const surveyRows = await survey(device, origin, attempt, within(ENDS.fingerprint, 1));
  const savedAt = new Date().toISOString();
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    savedAt,
    origin,
    outputs,
    probe,
    fingerprint,
    survey: surveyRows,
  };
}
