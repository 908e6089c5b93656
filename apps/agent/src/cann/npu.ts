import { listArguments } from '@aclnn-playground/shared/catalog/arguments';
import { type Call, firstInput, inferOutputs, presentInputs } from '@aclnn-playground/shared/catalog/call';
import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { OperatorBase } from '@aclnn-playground/shared/catalog/operator';
import type { Catalog } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { OVERFLOW_MODES, productOfChip } from '@aclnn-playground/shared/catalog/products';
import type { BatchTime, CallContext, CallResult, Device, Stage } from '@aclnn-playground/shared/device';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { allocate } from '@aclnn-playground/shared/numbers/codec';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { checkLayout, type Tensor, toTensor } from '@aclnn-playground/shared/tensor/tensor';
import type { Cann } from './cann.ts';
import { kernelKeyOf } from './kernel-key.ts';
import { Launch, type NativeCall, type Plan } from './launch.ts';
import { DDR_MEMORY, HBM_MEMORY, OPT_DETERMINISTIC, type Out, type Stream } from './prototypes.ts';
import { Scope } from './scope.ts';
import { type Launches, StreamTimer } from './stream-timer.ts';

const DETERMINISM_SETTERS = ['aclrtCtxSetSysParamOpt', 'aclrtSetSysParamOpt'] as const;

/** Checks the inputs' layouts first, because aclCreateTensor checks no bounds. */
function allocateOutputs(operator: OperatorBase, call: Call): Tensor[] {
  for (const input of presentInputs(call)) checkLayout(input, input.dtype, input.bytes.length);
  const self = firstInput(call);
  return inferOutputs(operator, call).map(({ dtype, shape }, index) => {
    if (call.inplace && index === 0) return { ...self, bytes: new Uint8Array(self.bytes.length) };
    return toTensor({ ...allocate(dtype, sizeOf(shape)), shape });
  });
}

/** Phase one of every launch comes before any is queued, so that it is never timed as the device's work. */
function combineLaunches(call: Call, launches: readonly Launch[], firstPlans: readonly Plan[]): Launches {
  let queue = launches[0].prepare(firstPlans);
  return {
    launch: () => queue(),
    prepareAgain() {
      if (call.inplace) for (const launch of launches) launch.upload();
      queue = launches[0].prepare(launches.map((launch) => launch.plan()));
    },
  };
}

/** An `Npu` is one opened device, with a stream and its timer. */
export class Npu implements Device {
  private readonly resources = new Scope();
  private readonly stream: Stream;
  private readonly timer: StreamTimer;
  readonly origin: Origin;
  private readonly usedKernels = new Set<string>();
  private readonly settersTurnedOn = new Set<string>();

  constructor(
    private readonly cann: Cann,
    index: number,
    private readonly catalog: Catalog,
  ) {
    this.stream = this.resources.releaseOnError(() => this.open(index));
    this.timer = this.resources.releaseOnError(() => new StreamTimer(cann, this.stream, this.resources));
    const chip = cann.api.aclrtGetSocName() ?? undefined;
    const mode: Out<number> = [null];
    const modeKnown = cann.api.aclrtGetDeviceSatMode?.(mode) === 0;
    cann.clearErrors();
    this.origin = {
      kind: cann.kind,
      device: npuId(index),
      product: productOfChip(chip ?? ''),
      chip,
      cann: cann.version,
      overflowMode: modeKnown ? OVERFLOW_MODES[mode[0] ?? -1] : undefined,
    };
  }

  /** An `untimed` run is spared the hold, which would lengthen the time of the whole call. */
  async run(call: Call, { onTiming, untimed }: CallContext): Promise<CallResult> {
    const timed = <Result>(stage: Stage, work: () => Result): Result => {
      const start = performance.now();
      const result = work();
      onTiming(stage, performance.now() - start);
      return result;
    };
    const native = this.prepare(call);

    return Scope.use((scope) => {
      const launch = new Launch(this.cann, this.stream, scope, native);
      timed('uploadMs', () => launch.upload());
      const plan = timed('workspaceMs', () => launch.plan());
      const kernel = kernelKeyOf(native);
      const launches = combineLaunches(call, [launch], [plan]);
      const { ms, launchBound } = untimed
        ? this.timer.measureWithoutHold(launches)
        : this.timer.measure(kernel, launches);
      onTiming('deviceMs', ms);
      timed('downloadMs', () => launch.download());

      const firstCall = !this.usedKernels.has(kernel);
      this.usedKernels.add(kernel);
      return {
        outputs: native.blankOutputs,
        origin: this.origin,
        workspaceBytes: plan.workspaceBytes,
        firstCall,
        launchBound,
      };
    });
  }

  /** Each launch has its own tensors, so that an in-place launch never reads the results of another. */
  timeBatch(call: Call, batch: number): BatchTime {
    const native = this.prepare(call);
    return Scope.use((scope) => {
      const launches = Array.from({ length: batch }, () => new Launch(this.cann, this.stream, scope, native));
      for (const launch of launches) launch.upload();
      const plans = launches.map((launch) => launch.plan());
      const kind = `${kernelKeyOf(native)} × ${batch}`;
      const { ms, launchBound } = this.timer.measure(kind, combineLaunches(call, launches, plans));
      return { ms: ms / batch, launchBound };
    });
  }

  /** A chip without HBM may report no HBM memory. The DDR memory is read in that case. */
  readMemory(): Activity['memory'] {
    const read = (kind: number) => {
      const free: Out<number | bigint> = [0];
      const total: Out<number | bigint> = [0];
      const known = this.cann.api.aclrtGetMemInfo(kind, free, total) === 0 && Number(total[0]) > 0;
      return known ? { free: Number(free[0]), total: Number(total[0]) } : undefined;
    };
    const memory = read(HBM_MEMORY) ?? read(DDR_MEMORY);
    this.cann.clearErrors();
    return memory;
  }

  close(): void {
    this.resources.release();
  }

  private prepare(call: Call): NativeCall {
    const { product } = this.origin;
    const operator = this.catalog[call.operator];
    const blankOutputs = allocateOutputs(operator, call);
    const hazard = operator.findHazard?.(call, product);
    if (hazard) throw new DeviceError(failure('refused', hazard));
    this.setDeterministic(call.deterministic === true);
    return { operator, call, args: listArguments(operator, call, product), blankOutputs };
  }

  /**
   * CANN 8.5 reads the context's setting in phase one, and later releases read the process's, so both are set.
   * A setter is called only for a change. One that CANN lacks or refuses then stops no ordinary call.
   */
  private setDeterministic(isWanted: boolean): void {
    const { cann, settersTurnedOn } = this;
    for (const symbol of DETERMINISM_SETTERS) {
      if (settersTurnedOn.has(symbol) === isWanted) continue;
      const set = cann.api[symbol];
      if (!set) throw new DeviceError(failure('refused', phrase('cann.symbol', { symbol })));
      cann.check(symbol, set(OPT_DETERMINISTIC, Number(isWanted)));
      if (isWanted) settersTurnedOn.add(symbol);
      else settersTurnedOn.delete(symbol);
    }
  }

  private open(index: number): Stream {
    const { cann, resources } = this;
    cann.call('aclrtSetDevice', index);
    resources.defer(() => cann.call('aclrtResetDevice', index));
    const stream = cann.readOutParameter('aclrtCreateStream', cann.api.aclrtCreateStream);
    resources.defer(() => cann.call('aclrtDestroyStream', stream));
    return stream;
  }
}
