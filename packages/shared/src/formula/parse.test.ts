import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listInputs } from '../catalog/operator.ts';
import { isAccumulating, OPERATOR_IDS, OPERATORS, symbolOf } from '../catalog/operators.ts';
import zhCN from '../messages/zh-CN.ts';
import { FormulaError, printPlace } from './error.ts';
import { createFormulaCall, printOnOneLine } from './formula.ts';
import { inferSteps } from './infer.ts';
import { parseFormula } from './parse.ts';

/** Prints the calls as one nested expression. A constant tensor stands in square brackets. */
function callsOf(text) {
  const { inputs, steps } = parseFormula(text);
  const printed = [];
  for (const { operator, operands, attributes, outDtype, dtypeOf } of steps) {
    const tensors = operands.map(
      ({ input, step, constant }) => inputs[input] ?? printed[step] ?? `[${constant}]`,
    );
    const scalars = Object.entries(attributes).map(([name, value]) =>
      name === 'other' || name === 'exponent' ? value : `${name}=${value}`,
    );
    const dtype = outDtype ?? (dtypeOf === undefined ? [] : `${inputs[dtypeOf]}.dtype`);
    printed.push(`${operator}(${[...tensors, ...scalars].concat(dtype).join(', ')})`);
  }
  return printed.at(-1);
}

function errorOf(text) {
  try {
    parseFormula(text);
  } catch (error) {
    return error;
  }
  throw new Error(`${text} was accepted.`);
}

test.each([
  ['x + 1', 'adds(x, 1)'],
  ['1. + x', 'adds(x, 1.0)'],
  ['x - 1', 'subs(x, 1)'],
  ['1 - x', 'sub([1], x)'],
  ['2 / x', 'muls(reciprocal(x), 2)'],
  ['1 / x', 'muls(reciprocal(x), 1)'],
  ['torch.div(2, x)', 'div([2], x)'],
  ['x / 1.e-3', 'divs(x, 0.001)'],
  ['x ** 3', 'pows(x, 3)'],
  ['2 ** x', 'pow([2], x)'],
  ['+x * -0.0', 'muls(x, -0.0)'],
  ['torch.add(x, y, alpha=2)', 'add(x, y, alpha=2)'],
  ['add(1, x, alpha=2)', 'add([1], x, alpha=2)'],
  ['x.sub(other=3, alpha=.5)', 'subs(x, 3, alpha=0.5)'],
  ['pow(exponent=y, input=x)', 'pow(x, y)'],
  ['np.arctan2(y, x).square()', 'pows(atan2(y, x), 2)'],
  ['torch.special.expit(ln(absolute(x)))', 'sigmoid(log(abs(x)))'],
  ['aclnnMuls(aclnnExp(x), 2)', 'muls(exp(x), 2)'],
  ['max(x, 0) + torch.min(x, y)', 'add(maximum(x, [0]), minimum(x, y))'],
  ['x.clamp(0, 6)', 'minimum(maximum(x, [0]), [6])'],
  ['clamp(x, max=y) * clip(x, 1e-6, None)', 'mul(minimum(x, y), maximum(x, [0.000001]))'],
  ['F.gelu(x)', 'gelu(x)'],
  ["gelu(x, approximate='none')", 'gelu_v2(x, approximate=0)'],
  ['torch.nn.functional.gelu(x, approximate="tanh")', 'gelu_v2(x, approximate=1)'],
  ['softplus(x, 2, threshold=float("inf"))', 'softplus(x, beta=2, threshold=inf)'],
  ['x.float().half().int().long()', 'cast(cast(cast(cast(x, float32), float16), int32), int64)'],
  ['x.to(torch.float).type(torch.int).to(dtype=float)', 'cast(cast(cast(x, float32), int32), float64)'],
  ['(w * x).type_as(x).to(w.dtype)', 'cast(cast(mul(w, x), x.dtype), w.dtype)'],
  ['dtype = x.dtype; x = x.float(); exp(x).to(dtype)', 'cast(exp(cast(x, float32)), x.dtype)'],
  ['eps = 1e-6; y = rsqrt(x + eps)', 'rsqrt(adds(x, 0.000001))'],
  ['exp * e + exp(exp)', 'add(mul(exp, e), exp(exp))'],
  ['constructor * toString + self.weight', 'add(mul(constructor, toString), weight)'],
  ['pi = 3; x * pi', 'muls(x, 3)'],
  ['ｌｏｇ（１。５　＋　ｘ）\u00a0×\u200b2 − y', 'sub(muls(log(adds(x, 1.5)), 2), y)'],
  [
    '\t t = x * x  # 平方 (^2\r\n\r\n\t return (t\r\n  + 1) \\\r\n / t;\r\n',
    'div(adds(mul(x, x), 1), mul(x, x))',
  ],
  ['import torch\ndef f(x: torch.Tensor) -> torch.Tensor:\n    return x.exp()', 'exp(x)'],
  // Python's own ast module groups the next ones in this way.
  ['-x ** 2', 'neg(pows(x, 2))'],
  ['-x * y', 'mul(neg(x), y)'],
  ['x ** y ** z', 'pow(x, pow(y, z))'],
  ['x ** -y * z', 'mul(pow(x, neg(y)), z)'],
  ['x ** -y ** z', 'pow(x, neg(pow(y, z)))'],
  ['x / y * z - x - y', 'sub(sub(mul(div(x, y), z), x), y)'],
  ['-x.abs() ** 2', 'neg(pows(abs(x), 2))'],
])('%j makes the calls %s', (text, calls) => expect(callsOf(text)).toBe(calls));

// The values are those that CPython prints.
test.each([
  ['math.sqrt(2 / math.pi)', '0.7978845608028654'],
  ['10 ** -5', '0.00001'],
  ['2 ** -0.5', '0.7071067811865476'],
  ['64 ** 1.5', '512.0'],
  ['0.1 ** 3', '0.0010000000000000002'],
  ['2 ** 62 + 1', '4611686018427387905'],
  ['10 ** 30 / 10 ** 28', '100.0'],
  ['(2 ** 53 + 1) / 3', '3002399751580331.0'],
  ['-2 ** 2', '-4'],
  ['(-1) ** 10 ** 99', '1'],
  ['math.pow(2, 3)', '8.0'],
  ['math.log(8, 2)', '3.0'],
  ['max(2, 1.5)', '2'],
  ['0x10 + 1_000', '1016'],
  ['1e308 * 10', 'inf'],
  ['-math.inf + inf', 'nan'],
  ['math.e', '2.718281828459045'],
])('%s is the number %s', (text, number) => expect(callsOf(`x * (${text})`)).toBe(`muls(x, ${number})`));

test('every element-wise operator is a function, by its short name and by that of aclnn', () => {
  for (const id of OPERATOR_IDS.filter((one) => !isAccumulating(one))) {
    const second = { cast: 'float32', adds: '2', subs: '2', muls: '2', divs: '2', pows: '2' }[id];
    const list = [...['x', 'y'].slice(0, listInputs(OPERATORS[id]).length), ...(second ? [second] : [])].join(
      ', ',
    );
    for (const name of [id, symbolOf(id, false)]) expect(callsOf(`${name}(${list})`)).toBe(`${id}(${list})`);
  }
});

test('a step has the text that was typed, and a label without its inner steps', () => {
  const text = 'torch.log((1 + exp(x))).half() - 2 / (w*w)';
  const { steps } = parseFormula(text);
  expect(steps.map((step) => [step.text, step.label])).toEqual([
    ['exp(x)', 'exp(x)'],
    ['1 + exp(x)', '1 + …'],
    ['torch.log((1 + exp(x)))', 'log(…)'],
    ['torch.log((1 + exp(x))).half()', '(…).half()'],
    ['w*w', 'w*w'],
    ['2 / (w*w)', '1 / …'],
    ['2 / (w*w)', '2 * …'],
    [text, '… - …'],
  ]);
  for (const { span, text: typed } of steps) expect(text.slice(span.from, span.to)).toBe(typed);
});

test('a repeated expression is called twice, a named one once, and an unused line not at all', () => {
  expect(parseFormula('exp(x) / (1 + exp(x))').steps).toHaveLength(4);
  const { inputs, steps } = parseFormula('unused = sin(z)\nt = exp(x)\nw * t / (1 + t)');
  expect(inputs).toEqual(['x', 'w']);
  expect(steps.map(({ label }) => label)).toEqual(['exp(x)', 'w * t', '1 + t', '… / …']);
});

describe('mistakes', () => {
  test.each([
    [' # nothing', ' # nothing', "Type an operator's name"],
    ['x ^ 2', '^', 'with **'],
    ['x²', '²', 'with **'],
    ['√x', '√', 'U+221A'],
    ['2x + 1', '2x', 'between “2” and “x”'],
    ['(x + 1)(x - 1)', ')(', 'A sign is missing'],
    ['x(1 + x)', 'x', 'x * (…)'],
    ['log(1 + exp(x)', '(', 'not closed'],
    ['exp(x))', ')', 'has no “(”'],
    ['log(x +)', '+', 'must follow'],
    ['x * / 2', '/', 'not expected'],
    ['x % 2', '%', 'cannot use'],
    ['x[0] + 1', '[0]', 'cannot use'],
    ['epx(x)', 'epx', 'Did you mean exp?'],
    ['torch.Sigmoid(x)', 'Sigmoid', 'Did you mean sigmoid?'],
    ['x.mul_(2)', 'mul_', 'Did you mean mul?'],
    ['sofplus', 'sofplus', 'Did you mean softplus?'],
    ['__import__("os")', '__import__', 'no function'],
    ['constructor(x)', 'constructor', 'no function'],
    ['exp(x, 2)', '2', 'one too many for exp(input)'],
    ['atan2(x)', 'atan2(x)', 'needs its argument “other”'],
    ['x.clamp()', 'clamp()', 'needs its argument “min”'],
    ['softplus(x, bta=2)', 'bta', 'softplus(input, beta=…, threshold=…) has no argument “bta”'],
    ['softplus(x, 1, beta=2)', 'beta', 'twice'],
    ['softplus(beta=2, x)', 'x', 'cannot follow'],
    ['softplus(x, beta=y)', 'y', 'takes a number'],
    ["gelu(x, approximate='erf')", "'erf'", "'none', 'tanh'"],
    ['gelu(x, 0.5)', '0.5', 'cannot be “0.5”'],
    ["x.to('npu')", "'npu'", 'names no dtype'],
    ['t = exp(x); x.to(t.dtype)', 't.dtype', 'Only an input'],
    ['x.type_as(y)', 'y', 'only for its dtype'],
    ['x - x.var(dim=-1)', 'var', 'is not available'],
    ['torch.max(x, 0)', 'max', 'along an axis'],
    ['x', 'x', 'computes nothing'],
    ['1 + 2', '1 + 2', 'plain number'],
    ['x * sigmoid(1)', 'sigmoid(1)', 'needs a tensor'],
    ['x * 9**9**9', '9**9**9', 'no real result'],
    ['x + 1 / 0', '1 / 0', 'no real result'],
    ['x + (-8) ** 0.5', '(-8) ** 0.5', 'no real result'],
    ['x + 2**63', '2**63', 'does not fit int64'],
    ['x + 2j', '2j', 'not a real number'],
    ['x + 0x_', '0x_', 'not a real number'],
    ['__proto__ + 1', '__proto__', 'cannot name a tensor'],
    ['权重 * x', '权重', 'cannot name a tensor'],
    [`${'a'.repeat(33)} + 1`, 'a'.repeat(33), 'cannot name a tensor'],
    ['self.w + w', 'w', 'the same tensor'],
    ['x.real + 1', 'x.real', 'neither a tensor nor a constant'],
    ['lambda * x', 'lambda', 'reserved word'],
    ['x += 1', '+=', 'in place'],
    ['exp(x)\nlog(x)', 'exp(x)', 'Only the last line'],
    ['y = exp(x)\n    - sin(x)', '-', 'continue the one before'],
    ['def f(x, eps=1e-6):\n  return x + eps', 'def', 'Leave out the def line'],
  ])('%j is refused at %j', (text, place, words) => {
    const { span, message, phrase } = errorOf(text);
    expect(message).toContain(words);
    expect(text.slice(span.from, span.to)).toBe(place);
    expect(zhCN).toHaveProperty([phrase.key]);
  });

  test('the terminal gets the line, with carets that allow for wide characters', () => {
    const text = 't = x * x\n  权重 = 2；epx（t）';
    const { message, span } = errorOf(text);
    expect([message, ...printPlace(text, span).split('\n')]).toEqual([
      'There is no function “epx”. Did you mean exp?',
      '  权重 = 2；epx（t）',
      '            ^^^',
    ]);
    const long = `${'x + '.repeat(30)}epx(x)${' + x'.repeat(30)}`;
    const [line, carets] = printPlace(long, errorOf(long).span).split('\n');
    expect(line.length).toBeLessThanOrEqual(80);
    expect(line.slice(carets.indexOf('^'), carets.length)).toBe('epx');
  });
});

describe('limits', () => {
  const sumOf = (terms) => terms.join(' + ');
  const brackets = (depth) => `${'('.repeat(depth)}-x${')'.repeat(depth)}`;

  test.each([
    ['2,000', '-x'.padEnd(2000), '-x'.padEnd(2001)],
    ['64', sumOf(Array(65).fill('x')), sumOf(Array(66).fill('x'))],
    ['8', sumOf([...'abcdefgh']), sumOf([...'abcdefghi'])],
    ['100', brackets(99), brackets(100)],
    ['100', brackets(99), brackets(990)],
    ['100', `${'+'.repeat(99)}-x`, `${'-'.repeat(1999)}x`],
  ])('the limit of %s holds', (limit, within, past) => {
    expect(parseFormula(within).steps.length).toBeGreaterThan(0);
    expect(errorOf(past).message).toMatch(new RegExp(`limit is ${limit}\\.|more than ${limit} deep`));
  });

  function infer(text, ...shapes) {
    const inputs = shapes.map((shape) => ({ dtype: 'float32', shape }));
    return () => inferSteps(createFormulaCall(parseFormula(text), inputs));
  }

  test('a step that cannot broadcast, or that is too large, is named', () => {
    expect(infer('exp(x) * y', [2, 1], [3])().map(({ shape }) => shape)).toEqual([
      [2, 1],
      [2, 3],
    ]);
    expect(infer('exp(x) * y', [2], [3])).toThrow(
      /^Step 2, … \* y: The shapes .*2.* and .*3.* do not broadcast/,
    );
    expect(infer('exp(x * y)', [5000, 1], [5000])).toThrow(/^Step 1, x \* y: .*16,777,216/);
  });

  test('the outputs of all the steps count together', () => {
    expect(infer(`${'-'.repeat(8)}x`, [2 ** 24])()).toHaveLength(8);
    expect(infer(`${'-'.repeat(9)}x`, [2 ** 24])).toThrow(/9 steps would take 576.* MiB .* 512.* MiB/);
  });
});

describe('properties', () => {
  // A tree has its text with the fewest brackets that Python needs, and the calls that it must make.
  const SUM = 0;
  const PRODUCT = 1;
  const SIGN = 2;
  const POWER = 3;
  const ATOM = 4;
  const BINARY = [
    ['+', 'add', SUM, SUM, PRODUCT],
    ['-', 'sub', SUM, SUM, PRODUCT],
    ['*', 'mul', PRODUCT, PRODUCT, SIGN],
    ['/', 'div', PRODUCT, PRODUCT, SIGN],
    ['**', 'pow', POWER, ATOM, SIGN],
  ];
  const at = ({ text, level }, needed) => (level >= needed ? text : `(${text})`);
  const space = fc.constantFrom('', ' ', '\u00a0 ');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom('x', 'y', 'e', 'exp').map((name) => ({ text: name, calls: name, level: ATOM })),
      tie('tree').map((a) => ({ text: `-${at(a, SIGN)}`, calls: `neg(${a.calls})`, level: SIGN })),
      fc.tuple(tie('tree'), fc.constantFrom('', 'torch.', null)).map(([a, module]) => ({
        text: module === null ? `${at(a, ATOM)}.tanh()` : `${module}tanh(${a.text})`,
        calls: `tanh(${a.calls})`,
        level: ATOM,
      })),
      {
        weight: 4,
        arbitrary: fc
          .tuple(tie('tree'), fc.oneof(tie('tree'), tie('tree'), fc.nat()), fc.constantFrom(...BINARY), space)
          .map(([a, b, [sign, name, level, left, right], gap]) => ({
            text: [at(a, left), sign, b.text ? at(b, right) : b].join(gap),
            calls: b.text ? `${name}(${a.calls}, ${b.calls})` : `${name}s(${a.calls}, ${b})`,
            level,
          })),
      },
    ),
  }));
  const formulas = tree.filter(({ calls }) => calls.includes('('));

  test('a printed tree is read back', () =>
    fc.assert(fc.property(formulas, ({ text, calls }) => void expect(callsOf(text)).toBe(calls))));

  test('damaged text gives a formula, or an error with a place in the text', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...'()[]{},.;:=*+-@#\\\'"\n\r\t_0e',
        '',
        ':=',
        '...',
        'None',
        'return ',
        'a=',
        '.to(',
        'max(',
        '1.',
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(formulas, damage, ({ text: whole }, cuts) => {
        const text = cuts.reduce((damaged, [place, length, added]) => {
          const from = place % (damaged.length + 1);
          return damaged.slice(0, from) + added + damaged.slice(from + length);
        }, whole);
        try {
          parseFormula(text);
        } catch (error) {
          if (!(error instanceof FormulaError)) throw error;
          const { from, to } = error.span;
          expect([0, from, to, text.length]).toEqual([0, from, to, text.length].sort((a, b) => a - b));
        }
      }),
    );
  });
});

test('a pasted function is named by the lines that compute', () => {
  const pasted = 'import torch\ndef f(x):\n  # Scale.\n  h = (x *\n    2) # Twice.\n\n  return exp(h)\n';
  expect(printOnOneLine(pasted)).toBe('h = (x * 2); return exp(h)');
  expect(printOnOneLine('\tdef f(x):\r\n\t\treturn exp(x)\r\n')).toBe('return exp(x)');
});
