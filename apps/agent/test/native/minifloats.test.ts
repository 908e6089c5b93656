import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { predictCall } from '@aclnn-playground/shared/catalog/check';
import { writeProgram } from '@aclnn-playground/shared/formats/code/reproducers';
import { createFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { DTYPES, MINIFLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import {
  bitsOf,
  callOf,
  casePath,
  numbersOf,
  readCases,
  tensorOfBits,
  tensorOfText,
} from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { connectAsReleasedPage } from '../replay/conversation.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { parsePrinted, runCpp } from './run-cpp.ts';
import { useNpu } from './use-npu.ts';

const ON_950 = { STAND_IN_SOC: 'Ascend950PR_9599' };
const { formats } = readCases('minifloats.json');

test('the binding casts to and from every minifloat, and packs those of 4 bits', async () => {
  const { client, inventory, box } = await useNpu(ON_950);
  expect(inventory.devices[0].product).toBe('950');
  const cast = async (input, outDtype) =>
    (await client.run('npu:0', callOf('cast', [input], { outDtype }))).outputs[0];
  for (const dtype of MINIFLOATS) {
    const { inputs, codes, codesOfCast = codes, values, aclDataType } = formats[dtype];
    expect(bitsOf(await cast(tensorOfBits('float32', inputs), dtype)).join(' '), dtype).toBe(codesOfCast);
    const everyCode = values.split(' ').map((_, code) => code.toString(16).padStart(2, '0'));
    const widened = await cast(tensorOfBits(dtype, everyCode.join(' ')), 'float32');
    expect(bitsOf(widened).join(' '), dtype).toBe(values.replaceAll('7fc00000', 'nan'));
    // Shapes and storage count elements, also where two share a byte.
    const { length } = everyCode;
    expect(box.log().join('\n')).toContain(
      `dtype=${aclDataType} shape=${length} strides=1 offset=0 stored=${length}`,
    );
  }
  const fromOddOffset = await tensorOfText('0.5, 1, -1.5, 6', 'float4_e2m1', '[1:]');
  expect(numbersOf(await cast(await cast(fromOddOffset, 'hifloat8'), 'float16'))).toEqual([1, -1.5, 6]);
  expect(numbersOf(await cast(await tensorOfText('1, 2, -3'), 'float4_e2m1'))).toEqual([1, 2, -3]);
});

test.each([
  ['Ascend950DT_95A1', '950'],
  ['Ascend910B3', 'a2'],
])('on %s, calls with a minifloat are accepted and refused as the catalog says', async (chip, product) => {
  const { client } = await useNpu({ STAND_IN_SOC: chip });
  const pairs = MINIFLOATS.flatMap((one) =>
    DTYPES.flatMap((other) => [
      ['cast', one, other],
      ['cast', other, one],
    ]),
  );
  const others = ['tan', 'neg', 'softmax'].flatMap((name) => [
    [name, 'float4_e2m1', 'float32'],
    [name, 'float32', 'hifloat8'],
  ]);
  for (const [operator, dtype, outDtype] of [...pairs, ...others]) {
    const call = callOf(operator, [await tensorOfText('1, 0', dtype)], { outDtype });
    const answer = await client.run('npu:0', call).catch((error) => error);
    expect(answer.failure?.status, `${operator} ${dtype} ${outDtype}`).toBe(
      predictCall(call, product).status,
    );
  }
});

test('a client of protocol 1 sees a real 950 as an unknown chip, and no simulator or dtype of it', async () => {
  const { ask } = await connectAsReleasedPage(await useNpu({ STAND_IN_SOC: 'Ascend910_95' }));
  const [{ devices }] = await ask(['{"type":"hello","protocol":1}']);
  expect(devices.map(({ product }) => product)).toEqual(['unknown', '910', '310p', '310b', 'a2', 'a3']);
  const job = '"operator":"tan","dtype":"int8","outDtype":"float32","inplace":false';
  const answers = [
    await ask(['{"type":"probe","device":"npu:0","id":1,"operators":["tan"]}']),
    await ask([`{"type":"sweep","device":"npu:0","id":2,${job}}`]),
    await ask([`{"type":"bench","device":"sim:950","id":3,${job},"sizes":[1],"budgetMs":1}`]),
  ];
  expect(answers.map(([{ report }]) => report.origin.product)).toEqual(['unknown', 'unknown', 'unknown']);
  expect(answers[0][0].report.rows).toHaveLength(24);
});

test('the C++ program packs 4-bit values, and prints every minifloat', async () => {
  const formula = parseFormula('x.to(hifloat8).float().to(float4_e1m2)');
  const call = createFormulaCall(formula, [await tensorOfText('0.5, -1.5, 6', 'float4_e2m1')]);
  const { status, stdout } = runCpp(writeProgram(call), '8.1', ON_950);
  expect([status, parsePrinted(stdout)]).toEqual([
    0,
    [
      { value: '0.5', bits: '02' },
      { value: '-1.5', bits: '0e' },
      { value: '1.75', bits: '07' },
    ],
  ]);
});

test('the command line reads voids with --dtype, and reads back the safetensors that it writes', async () => {
  const box = useSandbox(ON_950);
  writeFileSync(join(box.folder, 'w.npy'), readFileSync(casePath('minifloat-files/float8_e4m3fn.npy')));
  const cast = (flags) => runCli(['run', 'cast', '--cann', STAND_IN['8.5'], ...flags.split(' ')], box);
  const unnamed = await cast('--input w.npy');
  expect([unnamed.code, unnamed.stderr]).toEqual([2, expect.stringMatching(/one-byte voids.*Give --dtype/)]);
  await cast('--input w.npy --dtype float8_e4m3fn --out-dtype float4_e2m1 --output q.safetensors');
  const { input, output } = (await cast('--input q.safetensors --out-dtype float16 --json')).json();
  expect([input.dtype, input.bits, output.bits]).toEqual([
    'float4_e2m1',
    ['02', '0c', '01', '07'],
    ['3c00', 'c000', '3800', '4600'],
  ]);
});

test('the terminal says where a released CANN differs from the simulated 950', async () => {
  const { stdout } = await runCli(['run', 'atanh', '--values', '1e-8', '--device', 'sim:950'], useSandbox());
  expect(stdout).toMatch(/CANN 9\.1 .* atanh\(1e-8\) is 0/);
});
