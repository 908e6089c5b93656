import { type FirstKey, InputError, type Params } from '../../messages/phrase.ts';
import { Lines } from '../../tensor/lines.ts';
import { Matrices } from '../../tensor/matrices.ts';
import { printShape, type Shape, sameShape } from '../../tensor/shape.ts';
import { AUTO, parseAxes } from '../attributes.ts';
import { type Arguments, firstInput, type TensorType } from '../call.ts';
import type { AccumulatingRules } from './rules.ts';

// This file says which elements meet in each sum of a call, and why the shapes of a call do not fit.

type Shaped = Arguments<TensorType>;

/** A mismatch is a shape or an axis that aclnn refuses. */
export interface Mismatch {
  key: FirstKey;
  params: Params;
}

/** Without a value, LayerNorm normalises the axes of its weight or bias, or else the last axis. */
export function findNormalizedShape({
  inputs,
  attributes: { normalizedShape = AUTO },
}: Pick<Shaped, 'inputs' | 'attributes'>): Shape {
  if (normalizedShape !== AUTO) return parseAxes(normalizedShape);
  return (inputs[1] ?? inputs[2])?.shape ?? firstInput({ inputs }).shape.slice(-1);
}

/** Returns the axes as the call gives them, so they can be negative or out of range. */
function listGivenAxes({ kind, parameters }: AccumulatingRules, call: Shaped): number[] {
  if (kind === 'norm') return findNormalizedShape(call).map((_, index) => -1 - index);
  const [, axes] = parameters;
  const text = call.attributes[axes.name] ?? ('default' in axes ? axes.default : '');
  return parseAxes(text);
}

/** aclnn counts a tensor of rank 0 as one of rank 1. */
function findAxisOutside(rules: AccumulatingRules, call: Shaped): Mismatch | undefined {
  const { shape } = firstInput(call);
  const rank = Math.max(1, shape.length);
  const axis = listGivenAxes(rules, call).find((given) => given < -rank || given >= rank);
  if (axis === undefined) return undefined;
  return { key: 'mismatch.axis', params: { axis, shape: printShape(shape), from: -rank, to: rank - 1 } };
}

/** An empty list of axes stands for all of them. */
export function linesOf(rules: AccumulatingRules, call: Shaped): Lines {
  const { shape } = firstInput(call);
  const given = listGivenAxes(rules, call).map((axis) => (axis < 0 ? axis + shape.length : axis));
  const isAll = given.length === 0 && rules.kind === 'reduction';
  return new Lines(
    shape,
    [...shape.keys()].filter((axis) => isAll || given.includes(axis)),
  );
}

export const matricesOf = ({ inputs: [left, right] }: Shaped): Matrices =>
  new Matrices(left?.shape ?? [], right?.shape ?? []);

/** Throws for an axis that the tensor lacks, since the result then has no shape. */
export function findReducedShape(rules: AccumulatingRules, call: Shaped): Shape {
  const outside = findAxisOutside(rules, call);
  if (outside) throw new InputError(outside.key, outside.params);
  const { shape, keptShape, axes } = linesOf(rules, call);
  const keepsAxes = call.attributes[rules.parameters[2].name] === true;
  return keepsAxes ? keptShape : shape.filter((_, axis) => !axes.includes(axis));
}

function findNormMismatch(call: Shaped): Mismatch | undefined {
  const { shape } = firstInput(call);
  const normalized = findNormalizedShape(call);
  const params = { shape: printShape(shape), normalized: printShape(normalized) };
  if (normalized.length === 0 || !sameShape(shape.slice(-normalized.length), normalized))
    return { key: 'mismatch.normalized', params };
  const other = call.inputs.slice(1).find((input) => input && !sameShape(input.shape, normalized));
  return other
    ? { key: 'mismatch.weight', params: { ...params, other: printShape(other.shape) } }
    : undefined;
}

function findMatrixMismatch(call: Shaped): Mismatch | undefined {
  const [first, second] = call.inputs.map((input) => input?.shape ?? []);
  const { depth, rightDepth } = matricesOf(call);
  const params = { first: printShape(first), second: printShape(second), depth, rightDepth };
  if (first.length === 0 || second.length === 0) return { key: 'mismatch.scalar', params };
  return depth === rightDepth ? undefined : { key: 'mismatch.depth', params };
}

export function findMismatch(rules: AccumulatingRules, call: Shaped): Mismatch | undefined {
  if (rules.kind === 'matmul') return findMatrixMismatch(call);
  if (rules.kind === 'norm') return findNormMismatch(call);
  const rank = Math.max(1, firstInput(call).shape.length);
  const axes = listGivenAxes(rules, call).map((axis) => (axis + rank) % rank);
  const repeated = axes.find((axis, index) => axes.indexOf(axis) < index);
  const outside = findAxisOutside(rules, call);
  if (outside || repeated === undefined) return outside;
  return { key: 'mismatch.repeated', params: { axis: repeated } };
}

/** A call with a mismatch can be sent to a device, but it has no true answer. */
export function checkShapes(rules: AccumulatingRules, call: Shaped): void {
  const mismatch = findMismatch(rules, call);
  if (mismatch) throw new InputError(mismatch.key, mismatch.params);
}
