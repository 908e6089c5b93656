import { buildAgent } from '../build.mjs';
import { buildStandIn } from './stand-in/build.ts';

/** The tests drive the bundled agent, as users get it. */
export default async function setup() {
  await buildAgent();
  buildStandIn();
}
