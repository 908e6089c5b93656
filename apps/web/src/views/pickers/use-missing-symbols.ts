import { npuAt } from '../../connection/places.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useAppState } from '../../state/use-app.ts';

/** Lists the operator symbols that the CANN of the selected target's NPU lacks. */
export function useMissingSymbols(): readonly string[] {
  const npu = useAppState(({ npus, setup }) => {
    const target = selectedTarget(setup);
    return target.kind === 'device' ? npuAt(npus, target) : undefined;
  });
  return npu?.info.missing ?? [];
}
