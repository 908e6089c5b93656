import * as z from 'zod';
import { listInputs } from '../catalog/operator.ts';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '../catalog/operators.ts';
import { deviceProductSchema } from '../catalog/origin.ts';
import { FORMULA } from '../formula/formula.ts';
import { MAX_RANK } from '../limits.ts';
import { DTYPES, type Dtype } from '../numbers/dtypes.ts';
import { bytesSchema } from './v1.ts';

export const EXPERIMENT_VERSION = 7;
export const MAX_TARGETS = 6;
/** An operator with one input gives it this name. */
export const FIRST_INPUT = 'x';
/** An operator's inputs have these names, in order. */
export const OPERAND_NAMES: readonly string[] = [FIRST_INPUT, 'y', 'z'];
/** Each input has a card on the page. The formulas of all the targets share this many. */
export const MAX_INPUTS = 16;

const dtype = z.enum(DTYPES);
const shape = z.array(z.int().nonnegative()).max(MAX_RANK).readonly();
const ends = { from: z.string(), to: z.string() };
/** The deviation is the standard deviation. For a log-normal source, both are those of the logarithm. */
const distribution = { mean: z.string(), deviation: z.string(), seed: z.int32() };
/** These fields hold a file's tensor, bit for bit. */
const data = { name: z.string(), dtype, shape, bytes: bytesSchema };

/**
 * A source says where the values come from. Typed numbers stay text, so that a change of dtype loses nothing.
 */
const source = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('linspace'), ...ends }),
  z.object({ kind: z.literal('logspace'), ...ends }),
  z.object({ kind: z.literal('random'), ...ends, seed: z.int32() }),
  z.object({ kind: z.literal('normal'), ...distribution }),
  z.object({ kind: z.literal('lognormal'), ...distribution }),
  z.object({ kind: z.literal('edges'), text: z.string() }),
  z.object({
    kind: z.literal('text'),
    text: z.string(),
    name: z.string().optional(),
    /** The text has the values that the first text reader gives. Without this mark, today's reader decides. */
    reader: z.literal(1).optional(),
    /** The text holds hex bit patterns of this dtype. */
    bits: dtype.optional(),
  }),
  z.object({ kind: z.literal('data'), ...data }),
]);
export type Source = z.infer<typeof source>;
export type TextSource = Extract<Source, { kind: 'text' }>;
export type RangeSource = Extract<Source, { from: string }>;
export type DistributionSource = Extract<Source, { mean: string }>;
export type GeneratorSource = RangeSource | DistributionSource;

/** An edit is the text of a cell, or its bits, because text cannot tell one NaN from another. */
const edit = z.union([
  z.string(),
  z.object({ dtype, bits: z.array(z.string().regex(/^[\da-f]{2,16}$/)).max(2) }),
]);
export type CellEdit = z.infer<typeof edit>;

const tensorSpec = z.object({
  source,
  /** The shape is that of the storage. Null keeps the shape of a text or a file. */
  shape: shape.nullable(),
  /** The keys are indexes in the storage. */
  edits: z.record(z.string().regex(/^\d{1,9}$/), edit),
  /** The view is written as NumPy's slices and transposes. An empty text means the whole storage. */
  view: z.string(),
});
export type TensorSpec = z.infer<typeof tensorSpec>;

const step = z
  .object({
    operator: z.enum(OPERATOR_IDS),
    /** There is one operand for each input of the operator, in order. Null leaves an optional input out. */
    operands: z.array(z.object({ input: z.string() }).nullable()),
    attributes: z.record(z.string(), z.union([z.string(), z.boolean()])),
  })
  .refine(
    ({ operator, operands }) => operands.length === listInputs(OPERATORS[operator]).length,
    'the operator takes another number of inputs',
  );
export type Step = z.infer<typeof step>;

const inputName = z.string().regex(/^[a-z]\w{0,31}$/i);

const computationSchema = z
  .object({
    inputs: z
      .record(inputName, tensorSpec)
      .refine((inputs) => Object.keys(inputs).length > 0, 'there must be an input')
      .refine((inputs) => Object.keys(inputs).length <= MAX_INPUTS, 'there are too many inputs'),
    /** A single operator is one step. */
    steps: z.array(step).length(1).optional(),
    /** A formula stays text, because the parser is too large for the page's first paint. */
    formula: z.string().optional(),
  })
  .refine(
    ({ steps, formula }) => (steps === undefined) !== (formula === undefined),
    'give either steps or a formula',
  )
  .refine(
    ({ inputs, steps }) => listOperandNames(steps).every((name) => Object.hasOwn(inputs, name)),
    'a step uses an input that is missing',
  );

/** A computation says what is computed: it has either `steps` or a `formula`. A target says where, and in which dtype. */
export type Computation = z.infer<typeof computationSchema>;

/** Lists the inputs that the steps use, in order. */
export function listOperandNames(steps: readonly Step[] = []): string[] {
  return steps.flatMap(({ operands }) => operands.flatMap((operand) => operand?.input ?? []));
}

/** These inputs have a dtype of their own. The others have the target's. */
const dtypes = z.record(inputName, dtype).optional();

const deviceTarget = z.object({
  kind: z.literal('device'),
  /**
   * `agent` is the address of an agent other than the page's own. A link never makes the page connect to it.
   */
  agent: z.string().optional(),
  device: z.string(),
  /** The product lets a machine without that device offer the right simulator. */
  product: deviceProductSchema,
  dtype,
  /** Null means the operator's default. */
  outDtype: dtype.nullable(),
  inplace: z.boolean(),
  dtypes,
  /** The target computes this formula over the Experiment's inputs, in place of the Experiment's own step or formula. */
  formula: z.string().optional(),
  deterministic: z.literal(true).optional(),
});
export type DeviceTarget = z.infer<typeof deviceTarget>;

/** An imported target is an output that was computed elsewhere, from the inputs in `dtype`. */
const importedTarget = z.object({
  kind: z.literal('imported'),
  dtype,
  dtypes,
  output: z.object(data),
  /** The output was read from a print that has probably lost digits. */
  printed: z.boolean().optional(),
  /** The output was loaded for this computation, and the Experiment has changed since. It is not judged. */
  belongsTo: computationSchema.optional(),
});
export type ImportedTarget = z.infer<typeof importedTarget>;
export type Target = DeviceTarget | ImportedTarget;

/** An Experiment is all that a link or a saved file asks for. Results derive from it. */
export const experimentSchema = computationSchema
  .safeExtend({
    version: z.literal(EXPERIMENT_VERSION),
    targets: z
      .array(z.discriminatedUnion('kind', [deviceTarget, importedTarget]))
      .min(1)
      .max(MAX_TARGETS),
    /** The bound is the user's own tolerance. */
    ulpBound: z.number().nonnegative(),
  })
  .refine(
    ({ inputs, steps, targets }) =>
      !steps ||
      targets.some(hasOwnFormula) ||
      Object.keys(inputs).every((name) => listOperandNames(steps).includes(name)),
    'the steps must use each input, and no other',
  );
export type Experiment = z.infer<typeof experimentSchema>;

export const isRange = (source: Source): source is RangeSource => 'from' in source;
export const isDistribution = (source: Source): source is DistributionSource => 'mean' in source;

/** A generator makes as many values as the shape asks for. */
export const isGenerator = (source: Source): source is GeneratorSource =>
  isRange(source) || isDistribution(source);

export function specOf(source: Source, shape: TensorSpec['shape'] = null): TensorSpec {
  return { source, shape, edits: {}, view: '' };
}

/** `tensors` are in the order of the operator's inputs. */
export function operatorComputation(
  operator: OperatorId,
  tensors: readonly TensorSpec[],
  attributes: Step['attributes'] = {},
): Computation {
  const names = OPERAND_NAMES.slice(0, tensors.length);
  return {
    inputs: Object.fromEntries(names.map((name, index) => [name, tensors[index]])),
    steps: [{ operator, operands: names.map((input) => ({ input })), attributes }],
  };
}

export const unaryComputation = (operator: OperatorId, tensor: TensorSpec): Computation =>
  operatorComputation(operator, [tensor]);

export function createExperiment(computation: Computation, targets: Target[], ulpBound = 1): Experiment {
  return { version: EXPERIMENT_VERSION, ...computationOf(computation), targets, ulpBound };
}

/** Leaves out all else that an Experiment holds. */
export function computationOf({ inputs, steps, formula }: Computation): Computation {
  return steps ? { inputs, steps } : { inputs, formula };
}

export function hasOwnFormula(target: Target): target is DeviceTarget & { formula: string } {
  return target.kind === 'device' && target.formula !== undefined;
}

/** Returns what one target computes. */
export const computationFor = (computation: Computation, target: Target): Computation =>
  hasOwnFormula(target)
    ? { inputs: computation.inputs, formula: target.formula }
    : computationOf(computation);

/** Returns the operator that gives the result, or `FORMULA`. */
export const operatorOf = ({ steps }: Pick<Computation, 'steps'>): OperatorId | typeof FORMULA =>
  steps?.[0].operator ?? FORMULA;

/** Returns the name of the input that a tensor replaces when it is pasted or dropped outside any card. */
export const firstInputOf = ({ inputs }: Computation): string => Object.keys(inputs)[0];

/** The user chooses the inputs' names, and every object inherits some, such as `constructor`. */
export function entryFor<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export const inputDtypeOf = ({ dtype, dtypes }: Pick<Target, 'dtype' | 'dtypes'>, name: string): Dtype =>
  entryFor(dtypes, name) ?? dtype;
