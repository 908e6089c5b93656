import { createRequire } from 'node:module';
import { readSample } from './samples.ts';

// Only the shared package depends on zod.
const z = createRequire(new URL('../../../../packages/shared/package.json', import.meta.url))('zod');

const SCHEMAS = Object.fromEntries(
  Object.entries(readSample('page-schemas-1.json')).map(([name, schema]) => [name, z.fromJSONSchema(schema)]),
);

function listIssues(schema, value) {
  const issues = schema.safeParse(value).error?.issues ?? [];
  return issues.map(({ path, message }) => `The released page refuses ${path.join('.')}: ${message}`);
}

/** Lists why the released page would refuse a message. `jobType` is the type of the job's request. */
export function findRefusals(message, jobType?) {
  const refusals = listIssues(SCHEMAS.message, message);
  return message.report ? [...refusals, ...listIssues(SCHEMAS[jobType], message.report)] : refusals;
}
