// This process serves one session on the stand-in's first NPU, with the test operators in its catalog.
import { Session } from '@aclnn-playground/shared/protocol/session';
import { TEST_CATALOG } from '@aclnn-playground/shared/test/operators';
import { Cann } from '../../src/cann/cann.ts';
import { Npu } from '../../src/cann/npu.ts';

const cann = new Cann(JSON.parse(process.argv[2]));
const npu = new Npu(cann, 0, TEST_CATALOG);
const host = {
  inventory: { devices: [], npu: { state: 'found' } },
  catalog: TEST_CATALOG,
  reserve: () => () => {},
  getDeviceHandle: () => npu,
};
const session = new Session(host, (frame) => new Promise((sent) => process.send(frame, () => sent())));

process.on('message', (frame) => session.receive(frame));
process.on('disconnect', () => {
  npu.close();
  cann.api.aclFinalize();
});
