// This script collects the licences of all bundled code, because the page and the package must ship them.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './tasks.mjs';

const byLicence = JSON.parse(
  execSync('pnpm -r licenses list --prod --json', { cwd: ROOT, maxBuffer: 2 ** 26 }),
);

function printNotice({ name, versions, license, homepage, paths: [folder] }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  return [`${name} ${versions.join(', ')} (${license})`, homepage, ...texts].filter(Boolean).join('\n\n');
}

const packages = Object.values(byLicence)
  .flat()
  .sort((a, b) => a.name.localeCompare(b.name));
const text = [readFileSync(join(ROOT, 'NOTICE'), 'utf8'), ...packages.map(printNotice)].join(
  `\n\n${'-'.repeat(80)}\n\n`,
);
writeFileSync(join(ROOT, 'dist/web/THIRD-PARTY-NOTICES.txt'), `${text}\n`);
