import erf from '@stdlib/math-base-special-erf';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormula } from './parse.ts';
import { listRewrites } from './rewrites.ts';

const sigmoid = (x) => 1 / (1 + Math.exp(-x));
const DEFINITIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  neg: (x) => -x,
  cast: (x) => x,
  reciprocal: (x) => 1 / x,
  erf,
  sigmoid,
  silu: (x) => x * sigmoid(x),
  softplus: (x) => Math.log(1 + Math.exp(x)),
  gelu: (x) => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3))),
  gelu_v2: (x) => 0.5 * x * (1 + erf(x / Math.SQRT2)),
};

/** Evaluates by the textbook's definitions, at values where float64 is enough. */
function evaluate(text, tensors) {
  const { inputs, steps } = parseFormula(text);
  const values = [];
  for (const { operator, operands, attributes } of steps) {
    const name = operator.replace(/(?<=add|sub|mul|div|pow)s/, '');
    const given = operands.map(
      ({ input, step, constant }) => tensors[inputs[input]] ?? values[step] ?? Number(constant),
    );
    values.push((DEFINITIONS[name] ?? Math[name])(...given, Number(attributes.other ?? attributes.exponent)));
  }
  return values.at(-1);
}

function rewritesOf(text, dtype = 'float16') {
  const formula = parseFormula(text);
  return listRewrites(
    formula,
    formula.inputs.map(() => dtype),
  );
}

test.each([
  ['softplus', 'log(1 + exp(x))', 'softplus(x)'],
  ['softplus', 'x * torch.tanh((2 * x).exp().log1p())  # mish', 'x * torch.tanh(softplus(2 * x))  # mish'],
  ['softplus', 't = exp(x)\nreturn log(t + 1) * self.w', 'return softplus(x) * self.w'],
  ['softplus', 't = exp(x); t * log(t + 1)', 't = exp(x); t * softplus(x)'],
  ['softplus', 'log(1 + exp(2 / x))', 'softplus(2 / x)'],
  ['log1p', 'log(x + 1) / log(1 - y)', 'log1p(x) / log1p(-y)'],
  ['log1p', 'log(x + 1 + y * y)', 'log1p(x + y * y)'],
  ['expm1', 'log(exp(x) - 1)', 'log(expm1(x))'],
  ['expm1', '(1 - exp(-x)) / x', '(-expm1(-x)) / x'],
  ['expm1', 'exp(x) - x - 1', 'expm1(x) - x'],
  ['expm1', 'torch.sub(1, exp(x)) ** 2', '(-expm1(x)) ** 2'],
  ['sigmoid', '1 / (1 + exp(-x))', 'sigmoid(x)'],
  ['sigmoid', 'exp(x) / (exp(x) + 1)', 'sigmoid(x)'],
  ['sigmoid', '(1 + exp(x - y)) ** -1', 'sigmoid(-(x - y))'],
  ['sigmoid', 'x / (1 + exp(-1.702 * x))', 'x * sigmoid(1.702 * x)'],
  ['sigmoid', 'y / div(x, 1 + exp(-x))', 'y / (x * sigmoid(x))'],
  ['silu', 'x / (1 + exp(-x))', 'silu(x)'],
  ['silu', 'sigmoid(x) * y * x', 'y * silu(x)'],
  ['gelu', '0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))', 'gelu(x)'],
  ['gelu', 'x * (tanh(math.sqrt(2 / math.pi) * (0.044715 * x*x*x + x)) + 1.0) / 2 * y', 'gelu(x) * y'],
  ['gelu', 'u = 0.79788456 * x * (1 + 0.044715 * x * x)\nx * (0.5 + 0.5 * tanh(u))', 'gelu(x)'],
  ['gelu', 'h = w * x\n0.5 * h * (1 + erf(h / math.sqrt(2)))', "h = w * x\ngelu(h, approximate='none')"],
  ['gelu', 'x * (1 + erf(x * 0.70710678))', "2 * gelu(x, approximate='none')"],
  ['roots', 'sqrt(x + 1) - sqrt(x)', '1 / (sqrt(x + 1) + sqrt(x))'],
  ['roots', '-sqrt(y) + x ** 0.5', '(x - y) / (x ** 0.5 + sqrt(y))'],
  ['roots', '1 - sqrt(1 - x * x)', '(x * x) / (sqrt(1 - x * x) + 1)'],
  ['float32', 'log(1 + exp(x))', 'log(1 + exp(x.float())).half()'],
  ['float32', 'x * x - y', 'x = x.float(); (x * x - y.float()).half()'],
  ['float32', '  t = x * x # ²\n  y = t + x', '  x = x.float()\n  t = x * x # ²\n  y = (t + x).half()'],
])('%s rewrites %j as %j', (id, text, rewritten) => {
  const rewrites = rewritesOf(text);
  expect(rewrites.find((rewrite) => rewrite.id === id)?.text).toBe(rewritten);
  for (const rewrite of rewrites)
    for (const x of [0.1, 0.45, 0.9]) {
      const tensors = { x, y: 0.3, w: -1.7 };
      expect(evaluate(rewrite.text, tensors) / evaluate(text, tensors), rewrite.text).toBeCloseTo(1, 8);
    }
});

test('a pattern keeps its value wherever it stands', () => {
  const forms = fc.constantFrom(
    ...[
      'log(1 + exp(U))',
      'log(1 - U / 9)',
      'exp(U) - 1',
      'sub(1, exp(U))',
      '2 / (1 + exp(U))',
      'U * sigmoid(U)',
    ],
    ...['U * (1 + erf(U / 2 ** 0.5))', 'sqrt(U * U + 2) - sqrt(y)', '3 - sqrt(exp(U))'],
  );
  const argument = fc.constantFrom('x', '-x', '(x - y)', '(2 / x)', 'x * y', '(x ** 2)');
  const place = fc.constantFrom(
    'P',
    '(P)',
    '-P',
    'y - P',
    'y / P',
    'P * y',
    '(P) ** 2',
    '2 ** P',
    '(P).sin()',
    '(y /\n P)',
  );
  fc.assert(
    fc.property(forms, argument, place, place, fc.boolean(), (form, u, inner, outer, isNamed) => {
      const pattern = inner.replace('P', form.replaceAll('U', isNamed ? 't' : u));
      const text = `t = ${u}; ${outer.replace('P', pattern)}`;
      const tensors = { x: 0.7, y: 0.3 };
      for (const rewrite of rewritesOf(text)) {
        const expected = evaluate(text, tensors);
        if (Number.isFinite(expected) && expected !== 0)
          expect(evaluate(rewrite.text, tensors) / expected, rewrite.text).toBeCloseTo(1, 8);
      }
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
});

test.each([
  'log(2 + exp(x))',
  'exp(x) + 1',
  'log(torch.add(1, exp(x), alpha=2))',
  '0.5 * y * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))',
  '0.5 * x * (1 + tanh(0.8 * (x + 0.044715 * x**3)))',
  'x * sigmoid(1.702 * x)',
  'sqrt(x + 1) + sqrt(x)',
  // Where the logarithm stands, the name x no longer means the input.
  'x = exp(x); log(1 + x)',
])('%j has no rewrite in float32', (text) => expect(rewritesOf(text, 'float32')).toEqual([]));

test('a rewrite lists the steps that it replaces, and says what it offers', () => {
  const [softplus, wide] = rewritesOf('log(1 + exp(2 * x)) / 2', 'bfloat16');
  expect(softplus).toMatchObject({ steps: [1, 2, 3], label: { text: 'Compare with softplus(2 * x)' } });
  expect(wide).toMatchObject({
    steps: [0, 1, 2, 3, 4],
    text: '(log(1 + exp(2 * x.float())) / 2).bfloat16()',
  });
});

test('what cannot run, or is already done, is not offered', () => {
  expect(rewritesOf('log(1 + exp(x))', 'float64')).toEqual([]);
  expect(rewritesOf('exp(x.float()).half()')).toEqual([]);
  expect(rewritesOf('(exp(x.float()) * w).half()')).toEqual([]);
  expect(rewritesOf(`${'-'.repeat(64)}x`)).toEqual([]);
});

test('values that are used twice in each line do not double the work', () => {
  const text = `t = tanh(x)\n${'t = t * t + t\n'.repeat(28)}log(1 + t)`;
  expect(rewritesOf(text, 'float32').map(({ id }) => id)).toEqual(['log1p']);
});
