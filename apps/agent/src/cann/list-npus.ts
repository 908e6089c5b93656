import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import type { DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { listForms, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { productOfChip } from '@aclnn-playground/shared/catalog/products';
import type { Cann } from './cann.ts';
import type { Out } from './prototypes.ts';

const NO_DEVICE = 207004;

/** Lists the NPUs without opening any, because other programs share them. */
export function listNpus(cann: Cann): DeviceInfo[] {
  const count: Out<number> = [0];
  const status = cann.api.aclrtGetDeviceCount(count);
  if (status === NO_DEVICE) return [];
  cann.check('aclrtGetDeviceCount', status);

  // CANN names only the first device's chip. All the chips of one host are of the same model.
  const chip = cann.api.aclrtGetSocName() ?? undefined;
  const missing = Object.values(OPERATORS).flatMap((operator) =>
    listForms(operator)
      .filter((inplace) => !cann.findOperator(operator, inplace))
      .map((inplace) => selectSymbol(operator.names, inplace)),
  );
  const common = { kind: cann.kind, product: productOfChip(chip ?? ''), chip, cann: cann.version, missing };
  return Array.from({ length: count[0] ?? 0 }, (_, index) => ({ id: npuId(index), ...common }));
}
