import { InputError, phrase } from '../messages/phrase.ts';
import { parseDeviceId, simulatorId } from './device-id.ts';
import { PRODUCT_IDS, type ProductId } from './products.ts';

/**
 * People call a product by these names, with or without "Ascend" or "Atlas". 910B is under two products:
 * aclrtGetSocName gives it for a first-generation chip, while people and CANN's packages mean A2 by it.
 */
const NAMES: Record<ProductId, readonly string[]> = {
  '910': ['910', '910A', '910B', '910ProA', '910ProB', '910PremiumA'],
  '310p': ['310P', '310P1', '310P2', '310P3', '310P4', '310P5', '310P7'],
  '310b': ['310B', '310B1', '310B2', '310B3', '310B4', '200I A2', '500 A2', '200I/500 A2'],
  a2: ['A2', '910B', '910B1', '910B2', '910B2C', '910B3', '910B4', '910B4-1'],
  a3: [
    'A3',
    '910C',
    '910_93',
    '910_9362',
    '910_9363',
    '910_9372',
    '910_9381',
    '910_9382',
    '910_9391',
    '910_9392',
  ],
  '950': ['950', '950PR', '950DT', '910_95'],
};

/** Case, spaces, hyphens and the brand make no difference. NFKC reads a Chinese keyboard's full-width letters. */
const simplify = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/^(ascend|atlas|昇腾)/, '');

/** The list of the 950's chips grows, so any name like 950PR_9589 or 910_9599 counts. */
const CHIP_OF_950 = /^(950(pr|dt)9[\da-z]{3,4}|91095[\da-z]{2})$/;

/** Lists the products that have this name. There are two for 910B. */
export function productsNamed(name: string): ProductId[] {
  if (CHIP_OF_950.test(simplify(name))) return ['950'];
  return PRODUCT_IDS.filter((product) => NAMES[product].map(simplify).includes(simplify(name)));
}

/**
 * Lists the products that match what has been typed so far, those with exactly that name first. `titleOf`
 * gives a product's title in the user's language.
 */
export function searchProducts(typed: string, titleOf: (product: ProductId) => string): ProductId[] {
  const isPartOf = (name: string): boolean => simplify(name).includes(simplify(typed));
  const isBrand = 'ascend'.startsWith(simplify(typed));
  const others = PRODUCT_IDS.filter(
    (product) => isBrand || [titleOf(product), ...NAMES[product]].some(isPartOf),
  );
  // Of two products with one name, people more often mean the newer.
  return [...new Set([...productsNamed(typed).reverse(), ...others])];
}

const listSimulators = (): string =>
  PRODUCT_IDS.map((product) => `${simulatorId(product)} (${phrase(`chips.${product}`).text})`).join(', ');

/** Turns a name such as `sim:Ascend910B4` into a device's id. Throws if it does not name exactly one device. */
export function readDeviceName(name: string): string {
  if (parseDeviceId(name.toLowerCase())?.kind === 'npu') return name.toLowerCase();
  const chip = name.replace(/^sim:/i, '');
  const products = productsNamed(chip);
  const device = name.slice(0, 40);
  if (products.length === 0)
    throw new InputError('device.unknownName', { device, simulators: listSimulators() });
  if (products.length > 1) throw new InputError('device.twoMeanings', { device });
  // A bare chip's name may mean the real chip, and that must never turn into a simulation by itself.
  if (chip === name) throw new InputError('device.bareChip', { device });
  return simulatorId(products[0]);
}
