import { readFileSync } from 'node:fs';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { readLink } from '@aclnn-playground/shared/experiment/stored';
import { asinFragment } from '@aclnn-playground/shared/test/asin-experiment';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settle, startApp } from '../../test/test-app.ts';
import { parseAddress, printAddress, VIEWS } from './address.ts';
import { setOperator } from './edits/computation.ts';
import { selectElement } from './edits/selection.ts';
import { addComparison } from './edits/targets.ts';
import { importTensor } from './edits/tensor.ts';
import { shapeField } from './edits/tensor-fields.ts';
import { shareFragment } from './follow-address.ts';

const LINK = readFileSync(
  new URL('../../../../packages/shared/test/frozen/link-1.txt', import.meta.url),
  'utf8',
).trim();

const largeTensor = (name) =>
  importTensor('x', { kind: 'data', name, dtype: 'uint8', shape: [2 ** 19], bytes: new Uint8Array(2 ** 19) });

test('an address is read as the first release wrote it', () => {
  expect(parseAddress('view=sweep&from=1%2F2&log=1&sampled=1&e=abc&at=7')).toEqual({
    page: { view: 'sweep' },
    sweep: { range: { from: '1/2', log: true }, isSampled: true },
    link: 'abc',
    target: 0,
    element: 7,
  });
  expect(parseAddress('view=nowhere&step=x&at=-1&target=0')).toEqual({
    page: { view: 'explore' },
    target: 0,
  });
});

test('the first links to Formats and to Compare open with all their fields', async () => {
  const links = readFileSync(
    new URL('../../../../packages/shared/test/frozen/view-links-1.txt', import.meta.url),
    'utf8',
  ).split('\n');
  expect((await startApp({ fragment: links[0] })).state()).toMatchObject({
    page: { view: 'formats' },
    viewFields: {
      formats: { bits: 'hifloat8.4a', format: 'hifloat8', more: '1', tensor: 'weights', scale: '-3' },
    },
  });
  expect(parseAddress(links[1])).toMatchObject({
    page: { view: 'compare' },
    viewFields: { from: 'sim:a2', to: 'file:old.json' },
  });
});

test('a printed address reads back the same, and never holds the token', () => {
  const maybe = (value) => fc.option(value, { nil: undefined });
  const text = maybe(fc.string({ unit: 'grapheme' }));
  const fields = {
    view: fc.constantFrom(...VIEWS),
    link: text,
    from: text,
    target: fc.nat(5),
    element: maybe(fc.nat()),
  };
  fc.assert(
    fc.property(fc.record(fields), ({ view, from, ...rest }) => {
      const sweep = view === 'sweep' ? { range: { from }, isSampled: true } : undefined;
      const viewFields = { formats: { number: from }, compare: { from } }[view];
      const address = { page: { view }, sweep, viewFields, ...rest };
      expect(parseAddress(printAddress({ ...address, token: 'secret' }))).toEqual(address);
    }),
  );
});

test('a link holds the selected target and element', async () => {
  const app = await startApp();
  await app.act(addComparison);
  await app.act(selectElement(5));
  const other = await startApp({ fragment: shareFragment(app.state()) });
  expect(other.state().setup).toMatchObject({ target: 1, element: 5 });
});

test('an untouched page moves to the agent’s NPU, and a link or an edit stays where it is', async () => {
  const devices = [];
  for (const [fragment, edit] of [[''], [`e=${LINK}`], ['', setOperator('tan')]]) {
    const app = await startApp({ fragment });
    if (edit) void app.edit(edit);
    await app.connect({ hasNpu: true });
    devices.push([app.experiment().targets[0].device, app.history.entries.length]);
  }
  expect(devices).toEqual([
    ['npu:0', 1],
    ['sim:310p', 1],
    ['sim:a2', 2],
  ]);
});

test('Back drops the text that is being typed, and keeps the way forward', async () => {
  const app = await startApp();
  await app.act(setOperator('tan'));
  app.type(shapeField('x'), '7');
  await app.history.go(-1);
  await app.becomeSlow();
  await app.becomeSlow();
  expect([operatorOf(app.experiment()), app.experiment().inputs.x.shape]).toEqual(['asin', [1001]]);
  expect(app.state().drafts).toEqual({});
  await app.history.go(1);
  expect(operatorOf(app.experiment())).toBe('tan');
});

test('an edit that lands after Back does not overwrite the address that Back opened', async () => {
  const app = await startApp();
  await app.act(setOperator('tan'));
  await app.act(setOperator('exp'));
  const entries = [...app.history.entries];
  const resume = app.pause('loadInput');
  void app.edit(importTensor('x', { kind: 'text', text: '1' }));
  await app.history.go(-1);
  await resume();
  expect(app.history.entries).toEqual(entries);
  expect(operatorOf(app.experiment())).toBe('tan');
});

test('a large tensor is named only once it is stored, and never over a newer one', async () => {
  const app = await startApp();
  await app.act(largeTensor('first'));
  await app.act(largeTensor('second'));
  expect(app.history.fragment()).toBe(asinFragment());
  await app.db.puts[1]();
  await app.db.puts[0]();
  expect(app.history.fragment()).toBe('local=key-1');

  await app.act(largeTensor('third'));
  await app.act(importTensor('x', { kind: 'text', text: '1' }));
  await app.db.puts[2]();
  expect(readLink(parseAddress(app.history.fragment()).link).inputs.x.source.text).toBe('1');
  await app.history.go(-2);
  expect(app.experiment().inputs.x.source.name).toBe('second');
});

test('a saved talk is closed when Back leaves it', async () => {
  const app = await startApp();
  await app.showPage({ view: 'present' });
  app.setTalk({ opened: { operator: 'asin' }, number: 3 });
  await app.history.go(-1);
  await settle();
  expect(app.state()).toMatchObject({ page: { view: 'explore' } });
  expect(app.state().talk).toEqual({ number: 0 });
});
