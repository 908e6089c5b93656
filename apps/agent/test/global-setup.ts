import setUpAgent from './agent-setup.ts';
import { buildStandIn } from './stand-in/build.ts';

/** This set-up adds the stand-in, so it needs Linux and a C compiler. */
export default async function setup() {
  await setUpAgent();
  buildStandIn();
}
