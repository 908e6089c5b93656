import { expect, test } from 'vitest';
import { readDeviceName, searchProducts } from './chip-names.ts';
import { PRODUCT_IDS, productOfChip } from './products.ts';

/** These are the names of CANN's platform files, apart from Ascend910B. */
const SOC_NAMES = {
  '910': 'Ascend910A Ascend910ProA Ascend910ProB Ascend910PremiumA',
  '310p': 'Ascend310P1 Ascend310P3 Ascend310P5 Ascend310P7',
  '310b': 'Ascend310B1 Ascend310B2 Ascend310B3 Ascend310B4',
  a2: 'Ascend910B1 Ascend910B2 Ascend910B2C Ascend910B3 Ascend910B4 Ascend910B4-1',
  a3: 'Ascend910_9362 Ascend910_9372 Ascend910_9381 Ascend910_9382 Ascend910_9391 Ascend910_9392',
  '950': 'Ascend910_95 Ascend910_9599 Ascend950PR_950z Ascend950PR_957bx Ascend950DT_9582x Ascend950DT_95A1',
};

test.each(PRODUCT_IDS)(
  'each chip of %s names its simulator, in any case and without the brand',
  (product) => {
    expect(readDeviceName(`sim:${product}`)).toBe(`sim:${product}`);
    for (const chip of SOC_NAMES[product].split(' ')) {
      expect(productOfChip(chip)).toBe(product);
      for (const name of [`sim:${chip}`, `sim:${chip}`.toUpperCase(), `sim:${chip.slice(6).toLowerCase()}`])
        expect(readDeviceName(name), name).toBe(`sim:${product}`);
    }
  },
);

test.each([
  ['sim:910C', 'sim:a3'],
  ['sim:ascend910_93', 'sim:a3'],
  ['sim:Atlas A2', 'sim:a2'],
  ['sim:Atlas 200I A2', 'sim:310b'],
  ['NPU:1', 'npu:1'],
])('%s is %s', (name, id) => {
  expect(readDeviceName(name)).toBe(id);
});

test.each([
  ['sim:910B', /two meanings.*sim:a2.*sim:910/],
  ['sim:Ascend910B', /two meanings/],
  ['910B4', /npu:0.*sim:910B4/],
  ['sim:910B9', /no device sim:910B9.*sim:310p \(310P\).*sim:a2 \(910B1 to B4\)/],
  ['sim:Ascend310', /no device/],
  ['sim:', /no device/],
  ['cuda:0', /no device cuda:0.*npu:0/],
])('%s is refused with the choices', (name, message) => {
  expect(() => readDeviceName(name)).toThrow(message);
});

test.each([
  ['', PRODUCT_IDS],
  ['Asc', PRODUCT_IDS],
  ['Ascend 910b4', ['a2']],
  ['910B', ['a2', '910']],
  ['昇腾３１０Ｐ', ['310p']],
  ['310', ['310p', '310b']],
  ['A2', ['a2', '310b']],
  ['950', ['950']],
  ['Ascend950PR_9589', ['950']],
  ['infer', ['310p']],
  ['H100', []],
])('typing “%s” finds %j', (typed, products) => {
  expect(searchProducts(typed, (product) => (product === '310p' ? 'Atlas inference series' : ''))).toEqual(
    products,
  );
});
