import fc from 'fast-check';
import { expect, test } from 'vitest';
import { denseOf } from '../../../test/reference.ts';
import { loadMpfr } from '../mpfr.ts';
import { Block } from './block.ts';
import { FUNCTION_RULES } from './error-bounds.ts';
import { Graph, listNodes } from './graph.ts';
import { between, compareIntervals, isPoint } from './interval.ts';
import { IntervalArithmetic } from './interval-arithmetic.ts';
import { isPlain } from './scaled.ts';
import { ScaledArithmetic } from './scaled-arithmetic.ts';
import { Walk } from './walk.ts';

const UNARY = [...Object.keys(FUNCTION_RULES), 'sqrt', 'neg', 'abs', 'trunc'];
const BINARY = ['add', 'sub', 'mul', 'div', 'pow', 'atan2', 'maximum', 'minimum', 'ifGreater', 'ifEqual'];

const value = fc.oneof(
  fc.constantFrom(0, -0, 1, -1, 2, -3, 0.5, 27, 700, -745, Infinity, -Infinity, Number.NaN),
  fc.integer({ min: -3e6, max: 3e6 }).map((n) => n / 1e6),
  fc
    .tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -20, max: 3 }))
    .map(([a, b]) => a * 10 ** b),
  fc.integer({ min: -9, max: 9 }).map((n) => 1 + n * Number.EPSILON),
  fc.float(),
  fc.double(),
);

/** Each step takes its operands from the latest nodes, so that errors build on each other. */
const back = fc.nat(3);
const steps = fc.array(
  fc.tuple(fc.oneof(fc.constantFrom(...UNARY), fc.constantFrom(...BINARY)), back, back),
  {
    minLength: 3,
    maxLength: 7,
  },
);

function buildNodes(list) {
  const graph = new Graph();
  const nodes = [graph.constant(1), graph.constant(0.1), graph.input(0, 0), graph.input(1, 0)];
  for (const [name, first, second] of list) {
    const a = nodes.at(-1 - first);
    const b = nodes.at(-1 - second);
    if (name.startsWith('if')) nodes.push(graph[name](a, b, nodes[2], nodes[3]));
    else nodes.push(UNARY.includes(name) ? graph.unary(name, a) : graph.binary(name, a, b));
  }
  return listNodes(nodes);
}

/** Checks a claim that the true value is (high + low ± bound) · e^scale. */
function agrees(m, truth, { ball: { high, low, bound }, least, most }) {
  const intervals = new IntervalArithmetic(m);
  const span = (a, b) => between(m, m.number(a), m.number(b), false);
  if (!(bound < Infinity)) return true;
  if (bound === 0 && (high === 0 || !Number.isFinite(high)))
    return isPoint(truth)
      ? Object.is(m.split(truth.low).nearest, high) && !m.gmp.mpfr_regular_p(truth.low)
      : high === 0;
  const centre = intervals.binary('add', intervals.from(high), intervals.from(low));
  const ball = intervals.binary('add', centre, span(-1.001 * bound, 1.001 * bound));
  const claim = isPlain({ least, most })
    ? ball
    : intervals.binary('mul', ball, intervals.unary('exp', span(least, most)));
  const order = compareIntervals(m, claim, truth);
  return order === undefined || order === 0;
}

test('no bound of the float64 stages ever excludes what MPFR finds', async () => {
  const m = await loadMpfr();
  const count = 12;
  const values = fc.array(value, { minLength: count, maxLength: count });
  fc.assert(
    fc.property(steps, values, values, (list, xs, ys) => {
      const nodes = buildNodes(list);
      const block = new Block(nodes, [denseOf('float64', xs), denseOf('float64', ys)], [count], count);
      block.evaluate(0);
      for (let i = 0; i < count; i++) {
        m.begin(256);
        const intervals = new IntervalArithmetic(m);
        const scaled = new ScaledArithmetic();
        const precise = new Walk(intervals, block.readerAt(i));
        const quick = new Walk(scaled, block.readerAt(i));
        for (const node of nodes) {
          const truth = precise.evaluate(node);
          if (intervals.hasGuessed) break;
          const { values: highs, bounds } = block.columnOf(node);
          const claims = [
            { ball: { high: highs[i], low: 0, bound: bounds[i] }, least: 0, most: 0 },
            quick.evaluate(node),
          ];
          const wrong = claims.slice(0, scaled.hasGuessed ? 1 : 2).find((claim) => !agrees(m, truth, claim));
          if (wrong)
            expect.fail(
              `Node ${node.id} at ${[xs[i], ys[i]]}, stage ${claims.indexOf(wrong)}: ${JSON.stringify(wrong)}`,
            );
        }
      }
    }),
  );
});
