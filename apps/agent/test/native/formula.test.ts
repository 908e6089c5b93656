import { execFileSync } from 'node:child_process';
import { isElementwise, OPERATOR_IDS } from '@aclnn-playground/shared/catalog/operators';
import { writeProgram } from '@aclnn-playground/shared/formats/code/reproducers';
import { createFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { runFormula } from '@aclnn-playground/shared/formula/run';
import { bitsOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { findPython } from '../../../../scripts/python.mjs';
import { failureOf } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { parsePrinted, runCpp } from './run-cpp.ts';
import { useNpu } from './use-npu.ts';

const formulaCall = (text, ...inputs) => createFormulaCall(parseFormula(text), inputs);

const EVERY_OPERATOR = `a = maximum(x, 0.25) * w - 2 ** x
b = atan2(a, w) / (abs(a) + 1.5) + (1 - minimum(x, w)) ** 2
c = softplus(b, beta=2) + silu(-b) * 0.1 + relu(a - 3) / 7
(gelu(c.half()) - gelu(exp(-c).half(), approximate='none')).to(torch.bfloat16)`;

/** The call has text that would end a comment, join the next line to it, or choose Python's encoding. */
function withHostileText(call) {
  const texts = [
    'int',
    'x \\',
    'x ??/',
    'a\rexit(7)',
    'a\nexit(7)',
    '温度\u202e\0',
    'coding: utf-7 +AAo-exit(7)',
  ];
  const steps = call.formula.steps.map((step, index) => ({ ...step, text: texts[index % texts.length] }));
  return { ...call, formula: { text: texts.toReversed().join('\n'), inputs: ['main\\', 'torch'], steps } };
}

test('a formula runs step by step through the socket, and its C++ program gives the same bits', async () => {
  const npu = await useNpu({}, [], STAND_IN['8.5']);
  const run = (call) => runFormula(call, (step) => npu.client.run('npu:0', step));

  const tail = await tensorOfText('-4, -4.5', 'float16');
  const byHand = await run(formulaCall('0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x ** 3)))', tail));
  expect(bitsOf(byHand.outputs[0])).toEqual(['8000', '8000']);
  // The tanh form is -7.025e-5 and -5.137e-6 there, which are 1179 and 86 times float16's smallest number.
  const builtIn = await run(formulaCall('gelu(x)', tail));
  expect(numbersOf(builtIn.outputs[0])).toEqual([-1179 * 2 ** -24, -86 * 2 ** -24]);

  expect(await failureOf(run(formulaCall('1 + silu(x.double())', tail)))).toMatchObject({
    status: 161002,
    detail: expect.stringContaining('self has the unsupported dtype'),
    step: { index: 1, text: 'silu(x.double())', symbol: 'aclnnSilu' },
  });

  // The second input is large enough for a file.
  const x = await tensorOfText('[[-1.5, 9], [0.3, 9], [2, 9]]', 'float16', '[:, :1]');
  const w = await tensorOfText(`0.7, -2, 5, ${'0, '.repeat(20_000)}0`, 'float32', '[:3]');
  const call = formulaCall(EVERY_OPERATOR, x, w);
  const used = call.formula.steps.map(({ operator }) => operator);
  expect(used).toEqual(expect.arrayContaining(OPERATOR_IDS.filter(isElementwise)));
  const bits = bitsOf((await run(call)).outputs[0]);
  expect(new Set(bits).size).toBe(9);
  const { status, stdout } = runCpp(writeProgram(withHostileText(call)), '8.5');
  expect([status, parsePrinted(stdout).map((line) => line.bits)]).toEqual([0, bits]);

  await npu.stop();
  expect(npu.box.log().at(-1)).toBe('aclFinalize leaks=0');
});

test("Python reads the same script, whatever the formula's text and names", { tags: 'python' }, async () => {
  const one = await tensorOfText('1');
  const call = formulaCall(EVERY_OPERATOR, one, one);
  const readTree = (given) =>
    execFileSync(
      findPython(),
      ['-c', 'import ast, sys; print(ast.dump(ast.parse(sys.stdin.buffer.read())))'],
      {
        input: writeProgram(given).torch,
        encoding: 'utf8',
      },
    );
  expect(readTree(withHostileText(call))).toBe(readTree(call));
});
