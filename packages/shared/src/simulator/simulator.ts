import { type Call, firstInput, inferOutputs, presentInputs, replaceInputs } from '../catalog/call.ts';
import { markUndocumented } from '../catalog/check.ts';
import { simulatorId } from '../catalog/device-id.ts';
import { DeviceError, failure } from '../catalog/failure.ts';
import { type Family, OPERATORS } from '../catalog/operators.ts';
import { PRODUCTS, type ProductId } from '../catalog/products.ts';
import type { BatchTime, CallContext, CallResult, Device } from '../device.ts';
import { phrase } from '../messages/phrase.ts';
import { Pace } from '../pace.ts';
import { toDenseInTurns, withViewElementsInTurns } from '../tensor/paced-copy.ts';
import { type Dense, toTensor } from '../tensor/tensor.ts';
import { simulateAccumulating } from './accumulating/simulate.ts';
import { simulateElementwise } from './elementwise/simulate.ts';
import type { Simulation } from './simulation.ts';
import { simulateUnary } from './unary.ts';

const SIMULATIONS: Record<Family, Simulation> = {
  unary: simulateUnary,
  elementwise: simulateElementwise,
  accumulating: simulateAccumulating,
};

export class Simulator implements Device {
  constructor(private readonly product: ProductId) {}

  async run(call: Call, context: CallContext): Promise<CallResult> {
    const { product } = this;
    const operator = OPERATORS[call.operator];
    inferOutputs(operator, call);
    const prediction = operator.predict(call, product);
    if (prediction.outcome === 'refused') {
      const { reason, status } = prediction;
      throw new DeviceError(failure('refused', reason, { status, hint: phrase('hint.simulated') }));
    }

    const pace = new Pace(context);
    const inputs: Dense[] = [];
    for (const input of presentInputs(call)) inputs.push(await toDenseInTurns(input, pace));
    const simulated = await SIMULATIONS[operator.family](replaceInputs(call, inputs), product, pace, call);
    const outputs = simulated.outputs.map(toTensor);
    if (call.inplace) outputs[0] = await withViewElementsInTurns(firstInput(call), outputs[0], pace);
    context.onTiming('simulatorMs', pace.workMs);

    const { trust } = simulated;
    const { overflowMode } = PRODUCTS[product];
    const origin = { kind: 'simulated', device: simulatorId(product), product, overflowMode, trust } as const;
    return { outputs, origin: markUndocumented(origin, call.operator, call.inplace) };
  }

  async timeBatch(call: Call, batch: number, context: CallContext): Promise<BatchTime> {
    let total = 0;
    const onTiming = (_: unknown, ms: number): void => {
      total += ms;
    };
    for (let i = 0; i < batch; i++) await this.run(call, { ...context, onTiming });
    return { ms: total / batch };
  }

  close(): void {}
}
