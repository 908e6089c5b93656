import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { findViolations, ORDER } from './folder-order.mjs';
import { ROOT } from './tasks.mjs';

const violations = Object.keys(ORDER)
  .flatMap((root) =>
    readdirSync(join(ROOT, root), { recursive: true }).map((file) => `${root}/${file.replaceAll(sep, '/')}`),
  )
  .filter((path) => /\.([cm]?[jt]sx?|json|css)$/.test(path))
  .flatMap((path) => findViolations(path, readFileSync(join(ROOT, path), 'utf8')));

if (violations.length > 0) {
  console.error(violations.join('\n'));
  console.error(
    '\nThe order of folders is in scripts/folder-order.mjs. Move code that two folders need into the earlier one.',
  );
  process.exitCode = 1;
}
