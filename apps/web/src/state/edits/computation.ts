import {
  type Attribute,
  type Attributes,
  AUTO,
  checkAttribute,
} from '@aclnn-playground/shared/catalog/attributes';
import { listAttributes, listForms, listInputs } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import {
  type Computation,
  entryFor,
  hasOwnFormula,
  MAX_TARGETS,
  OPERAND_NAMES,
  operatorOf,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { mayAccumulate } from '@aclnn-playground/shared/experiment/may-accumulate';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { createError } from '../../locales/i18n.ts';
import { sameContent } from '../content-key.ts';
import type { EditTools, SetupEdit } from '../editor.ts';
import {
  mapTargets,
  type Setup,
  shareFormula,
  withComputation,
  withoutOwnFormula,
  withTargets,
} from '../setup.ts';
import { casts, fitOutDtype } from './cast-dtype.ts';
import { withDtypes, withInputDtype } from './input-dtypes.ts';
import { findPresets, followPresets, listUsedNames, type Plan } from './presets.ts';
import { findFollowers, withPlan } from './with-plan.ts';

// These edits change what is computed. Each leaves the Experiment with exactly the inputs that are used.

/** An operator calls its inputs x and y. Inputs of other names take those that are free, in order. */
function findRenames({ inputs }: Computation, wanted: readonly string[]): Map<string, string> {
  const spare = Object.keys(inputs).filter((name) => !wanted.includes(name));
  const missing = wanted.filter((name) => !entryFor(inputs, name));
  return new Map(missing.slice(0, spare.length).map((name, index) => [spare[index], name]));
}

function rename<Value>(record: Readonly<Record<string, Value>>, renames: Map<string, string>) {
  return Object.entries(record).map(([name, value]) => [renames.get(name) ?? name, value] as const);
}

/** A default that is only an example may change in a later release, so the Experiment writes it out. */
function listExampleAttributes(operator: OperatorId): Attributes {
  const examples = listAttributes(OPERATORS[operator]).filter((one) => 'isExample' in one);
  return Object.fromEntries(examples.map((parameter) => [parameter.name, parameter.default]));
}

/** A sum opens along the last axis, since PyTorch's sum of every element leaves only one result to plot. */
function chooseAxes(operator: OperatorId): Attributes {
  const axes = listAttributes(OPERATORS[operator]).find(
    (one) => one.kind === 'intArray' && one.default === '',
  );
  return axes ? { [axes.name]: '-1' } : {};
}

/** Drops the form, the output dtype and determinism where they were chosen for something that is gone. */
export function fitForm(target: Target, before: Plan, after: Plan): Target {
  if (target.kind === 'imported') return target;
  const operator = after.steps && OPERATORS[after.steps[0].operator];
  const inplace = target.inplace && operator !== undefined && listForms(operator).includes(true);
  const keepsOutDtype =
    operator !== undefined && inplace === target.inplace && casts(before) === casts(after);
  const { deterministic: _, ...plain } = target;
  return {
    ...(mayAccumulate(after) ? target : plain),
    inplace,
    outDtype: keepsOutDtype ? target.outDtype : null,
  };
}

/** The targets' own formulas were other ways to write what is replaced, so they go too. */
export const setOperator =
  (operator: OperatorId, attributes?: Attributes): SetupEdit =>
  async (setup, tools) => {
    const { experiment } = setup;
    const isSame = operatorOf(experiment) === operator;
    if (isSame && !attributes) return setup;
    const names = OPERAND_NAMES.slice(0, listInputs(OPERATORS[operator]).length);
    const step = {
      operator,
      operands: names.map((input) => ({ input })),
      attributes: { ...listExampleAttributes(operator), ...(attributes ?? chooseAxes(operator)) },
    };
    const plan = { steps: [step] };
    const renames = findRenames(experiment, names);
    const fitted = mapTargets(setup, (target) => {
      if (target.kind === 'imported') return target;
      const plain = withDtypes(withoutOwnFormula(target), rename(target.dtypes ?? {}, renames));
      return isSame ? plain : fitForm(plain, experiment, plan);
    });
    const inputs = Object.fromEntries(rename(experiment.inputs, renames));
    const followers = Object.fromEntries(rename(await findFollowers(experiment, plan, tools), renames));
    const next = await withPlan(fitted, { plan, inputs, followers }, tools);
    return mapTargets(next, (target) => fitOutDtype(next.experiment, target));
  };

/**
 * Throws a `FormulaError` for text that is no formula. The targets' own formulas stay while a formula is
 * edited, since the user is then looking for a better way to write it.
 */
export const setFormula =
  (text: string): SetupEdit =>
  async (setup, tools) => {
    const { experiment } = setup;
    if (text === experiment.formula) return setup;
    const plan = { formula: text };
    await listUsedNames(plan);
    const fitted = mapTargets(setup, (target) => fitForm(target, experiment, plan));
    const followers = await findFollowers(experiment, plan, tools);
    return withPlan(fitted, { plan, inputs: experiment.inputs, followers }, tools);
  };

/** Throws for a value that does not fit the parameter. A value that is PyTorch's default is left out. */
export const setAttribute =
  (name: string, value: Attribute): SetupEdit =>
  async (setup, tools) => {
    const { experiment } = setup;
    const { inputs, steps: [step] = [] } = experiment;
    const parameter = step && listAttributes(OPERATORS[step.operator]).find((one) => one.name === name);
    if (!parameter) return setup;
    const typed = typeof value === 'string' ? value.trim() : value;
    const given = typed === '' && parameter.default === AUTO ? AUTO : typed;
    checkAttribute(parameter, { [name]: given });
    const { [name]: _, ...others } = step.attributes;
    const isDefault = given === parameter.default && !('isExample' in parameter);
    const attributes = isDefault ? others : { ...others, [name]: given };
    const changed = withComputation(setup, { inputs, steps: [{ ...step, attributes }] });
    if (!('isAxis' in parameter)) return changed;
    const fitted = await followPresets(experiment, changed.experiment, tools);
    return withComputation(changed, { ...changed.experiment, inputs: fitted });
  };

/** Gives or omits the optional input at `index`. The user's own tensor waits while it is omitted. */
export const setOptionalInput =
  (index: number, isGiven: boolean): SetupEdit =>
  async (setup, tools) => {
    const { experiment } = setup;
    const { inputs, steps: [step] = [] } = experiment;
    if (!step || !listInputs(OPERATORS[step.operator]).at(index)?.optional) return setup;
    const operands = step.operands.with(index, isGiven ? { input: OPERAND_NAMES[index] } : null);
    const followers = await findPresets(experiment, tools);
    return withPlan(setup, { plan: { steps: [{ ...step, operands }] }, inputs, followers }, tools);
  };

/** With null, the input follows the target's dtype again. */
export const setInputDtype =
  (name: string, dtype: Dtype | null): SetupEdit =>
  async (setup, tools) => {
    const changed = withInputDtype(setup, name, dtype);
    const { experiment } = changed;
    const inputs = await followPresets(setup.experiment, experiment, tools);
    return withComputation(changed, { ...experiment, inputs });
  };

/** Brings the inputs in line with the targets' formulas. If no target computes the Experiment's, the first one's replaces it. */
export async function followTargets(setup: Setup, tools: EditTools, typed?: string): Promise<Setup> {
  const { inputs, targets, ...plan } = setup.experiment;
  const [first] = targets;
  if (typed !== undefined || !hasOwnFormula(first) || !targets.every(hasOwnFormula)) {
    const { steps, formula } = plan;
    // The user can remove a target beside a formula that cannot be read.
    const isReadable = await listUsedNames(plan).then(Boolean, () => typed !== undefined);
    return isReadable ? withPlan(setup, { plan: { steps, formula }, typed, inputs }, tools) : setup;
  }
  const promoted = { formula: first.formula };
  return followTargets(
    withTargets(
      withComputation(setup, { inputs, ...promoted }),
      shareFormula({ inputs, ...promoted }, targets),
    ),
    tools,
  );
}

const withFormula = (target: Target, formula: string): Target =>
  target.kind === 'device' ? { ...target, formula, outDtype: null, inplace: false } : target;

/** Gives the target at `index` a formula of its own. Throws a `FormulaError` for text that is no formula. */
export const setTargetFormula =
  (index: number, text: string): SetupEdit =>
  (setup, tools) => {
    const { targets } = setup.experiment;
    if (targets.at(index)?.kind !== 'device') return setup;
    return followTargets(
      withTargets(setup, targets.with(index, withFormula(targets[index], text))),
      tools,
      text,
    );
  };

/** Adds the same target with a formula of its own. The selection stays on the result that went wrong. */
export const addRewrite =
  (target: Target, text: string): SetupEdit =>
  (setup, tools) => {
    const { targets } = setup.experiment;
    const added = withFormula(target, text);
    if (targets.some((other) => sameContent(other, added))) return setup;
    if (targets.length >= MAX_TARGETS) throw createError('compare.full', { max: MAX_TARGETS });
    return followTargets(withTargets(setup, [...targets, added]), tools, text);
  };
