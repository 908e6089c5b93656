import type { Side, Sides } from '@aclnn-playground/shared/dumps/read/parts';
import type { FileWithPath } from 'file-selector';
import { createError, t } from '../../locales/i18n.ts';
import type { ChosenFiles } from '../../workers/dump-reader.ts';

type PlacedFile = Pick<FileWithPath, 'relativePath'> & File;

/** Of two dumps, the one with such a name is probably the trusted one. */
const TRUSTED = /bench|golden|expect|ref|cpu|gpu|cuda|fp32|float32/i;

/** Returns one entry for each folder or file that the user chose. */
function groupFiles(files: readonly PlacedFile[]): ChosenFiles[] {
  const groups = new Map<string, ChosenFiles>();
  for (const [index, file] of files.entries()) {
    const [name, ...inner] = file.relativePath.replace(/^\.?\//, '').split('/');
    const isOneFile = inner.length === 0;
    // Two files from different folders can have one name.
    const key = isOneFile ? String(index) : `/${name}`;
    const group = groups.get(key) ?? { name, files: [], isOneFile };
    group.files.push([inner.join('/') || name, file]);
    groups.set(key, group);
  }
  if (groups.size === 0) throw createError('dumps.noFiles');
  return [...groups.values()];
}

/** Several things for one side become one folder that holds them. */
export function chooseAsOne(files: readonly PlacedFile[]): ChosenFiles {
  const groups = groupFiles(files);
  if (groups.length === 1) return groups[0];
  const inside = groups.flatMap(({ name, files: own, isOneFile }) =>
    own.map(([path, file]): [string, File] => [isOneFile ? path : `${name}/${path}`, file]),
  );
  return { name: t('dumps.files', { count: inside.length }), files: inside, isOneFile: false };
}

/** Two things become the two sides, unless they were dropped on one. Anything else goes to one side. */
export function chooseDropped(files: readonly PlacedFile[], aimed: Side | undefined, free: Side) {
  const groups = groupFiles(files);
  const sides: Partial<Sides<{ chosen: ChosenFiles }>> = {};
  if (groups.length === 2 && !aimed && !groups.some(({ name }) => name === 'dump.json')) {
    const [got, expected] = groups.toSorted(
      (a, b) => Number(TRUSTED.test(a.name)) - Number(TRUSTED.test(b.name)),
    );
    sides.got = { chosen: got };
    sides.expected = { chosen: expected };
  } else sides[aimed ?? free] = { chosen: chooseAsOne(files) };
  return sides;
}
