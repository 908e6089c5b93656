import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import type { DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { listForms, type OperatorBase, selectSymbol } from '@aclnn-playground/shared/catalog/operator';
import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { productOfChip } from '@aclnn-playground/shared/catalog/products';
import { NO_DEVICE } from '@aclnn-playground/shared/catalog/status';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Cann } from './cann.ts';
import type { Out } from './prototypes.ts';

/** An operator whose library does not load is not missing. A call of it gives the load error. */
function isMissing(cann: Cann, operator: OperatorBase, inplace: boolean): boolean {
  try {
    cann.requireOperator(operator, inplace);
    return false;
  } catch (error) {
    return failureOf(error).reason.key === 'cann.symbol';
  }
}

/** Lists the NPUs without opening any, because other programs share them. Throws if there is none. */
export function listNpus(cann: Cann): DeviceInfo[] {
  const count: Out<number> = [0];
  const status = cann.api.aclrtGetDeviceCount(count);
  if (status === NO_DEVICE || (status === 0 && count[0] === 0)) {
    const { failure } = cann.createError('aclrtGetDeviceCount', status || null);
    throw new DeviceError({ ...failure, reason: phrase('cann.noDevices'), hint: phrase('fix.devices') });
  }
  cann.check('aclrtGetDeviceCount', status);

  // CANN names only the first device's chip. All the chips of one host are of the same model.
  const chip = cann.api.aclrtGetSocName() ?? undefined;
  const missing = Object.values(OPERATORS).flatMap((operator) =>
    listForms(operator)
      .filter((inplace) => isMissing(cann, operator, inplace))
      .map((inplace) => selectSymbol(operator.names, inplace)),
  );
  const common = { kind: cann.kind, product: productOfChip(chip ?? ''), chip, cann: cann.version, missing };
  return Array.from({ length: count[0] ?? 0 }, (_, index) => ({ id: npuId(index), ...common }));
}
