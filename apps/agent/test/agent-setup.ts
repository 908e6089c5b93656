import { buildAgent } from '../build.mjs';

/** The tests drive the bundled agent, as users get it. This set-up needs no C compiler. */
export default async function setup() {
  await buildAgent();
}
