/** Each group of tests runs only when none of its needs is missing. */
const GROUPS = [
  {
    name: 'native',
    needs: ['Linux', 'cc', 'c++'],
    tests: "Vitest's native project and the browser tests tagged @native",
  },
  { name: 'openssl', needs: ['openssl'], tests: 'The Vitest tests tagged openssl' },
  { name: 'python', needs: ['NumPy'], tests: 'The Vitest tests tagged python' },
  { name: 'nginx', needs: ['nginx'], tests: 'The browser tests tagged @nginx' },
  { name: 'browser', needs: ['Chromium'], tests: 'The browser tests' },
];

/**
 * Decides which tests run. `missing` maps each need that is not met to the reason. CI must run every test, so
 * a missing need is an error there.
 */
export function planTests(missing, { isCi }) {
  if (isCi && Object.keys(missing).length > 0)
    return { error: ['CI must run every test.', ...Object.values(missing)].join('\n  ') };

  const leftOut = GROUPS.filter(({ needs }) => needs.some((need) => need in missing));
  const isIncluded = (name) => !leftOut.some((group) => group.name === name);
  const projects = ['unit', 'isolated', 'agent', ...(isIncluded('native') ? ['native'] : [])];
  const vitestArgs = projects.map((name) => `--project=${name}`);
  for (const tag of ['openssl', 'python']) if (!isIncluded(tag)) vitestArgs.push(`--tagsFilter=!${tag}`);
  return {
    vitestArgs,
    runsBrowser: isIncluded('browser'),
    browserTagsLeftOut: ['native', 'nginx'].filter((tag) => !isIncluded(tag)),
    notes: leftOut.map(({ tests, needs }) =>
      [`${tests} did not run.`, ...needs.flatMap((need) => missing[need] ?? [])].join('\n  '),
    ),
  };
}
