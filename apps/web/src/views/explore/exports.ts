import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { SAVED_EXTENSION, writeSaved } from '@aclnn-playground/shared/experiment/stored';
import { create } from 'zustand';
import { download } from '../../components/download.ts';
import { originInFull } from '../../components/origin-badge.tsx';
import { targetName } from '../../components/target-name.ts';
import { say } from '../../locales/i18n.ts';
import { type PictureFormat, pictureOf } from '../../plots/picture.ts';
import type { Figure } from '../../plots/plot.tsx';
import { currentExperiment, sameRun } from '../../state/experiment.ts';
import { report } from '../../state/notice.ts';
import { type Focus, reportOf, type Shown, useResults } from '../../state/results.ts';
import { analyst } from '../../workers/analyst.ts';
import type { DataFormat } from '../../workers/exports.ts';

/** The plot on screen. */
export const useDrawn = create<{ figure?: Figure; shown?: Shown }>(() => ({}));

const SUFFIXES: Record<DataFormat, string> = {
  npy: '.npy',
  inputNpy: '-input.npy',
  csv: '.csv',
  json: '.json',
};

export function saveData({ shown, target, report: { origin } }: Focus, format: DataFormat): void {
  const { operator, targets } = shown.experiment;
  const name = `${operator}-${targets[target].dtype}${format === 'inputNpy' ? '' : `-${origin.kind}`}${SUFFIXES[format]}`;
  analyst.exportData(shown.run, target, format).then((blob) => download(blob, name), report);
}

export function savePicture(format: PictureFormat): void {
  const { figure, shown } = useDrawn.getState();
  if (!figure || !shown) return;
  const { operator, targets } = shown.experiment;
  const reports = shown.outcomes.map(reportOf);
  const origins = reports.flatMap((one, index) =>
    one ? [`${targetName(targets[index], one.origin.kind)}: ${originInFull(one.origin)}`] : [],
  );
  const title = [symbolOf(operator, false), reports.length === 1 && reports[0] && say(reports[0].headline)]
    .filter(Boolean)
    .join(': ');
  pictureOf(figure, title, origins, format).then((blob) => download(blob, `${operator}.${format}`), report);
}

/** With its results, unless they are still to come. */
export async function saveFile(): Promise<void> {
  const [experiment, { shown }] = [currentExperiment(), useResults.getState()];
  const complete =
    shown &&
    sameRun(shown.experiment, experiment) &&
    shown.outcomes.every(({ state }) => state !== 'pending');
  try {
    const blob = complete
      ? await analyst.save(
          shown.run,
          experiment,
          shown.outcomes.map((outcome) => (outcome.state === 'failed' ? outcome.failure : undefined)),
        )
      : new Blob(writeSaved({ experiment, results: [] }, new Date()) as BlobPart[]);
    download(blob, `${experiment.operator}${SAVED_EXTENSION}`);
  } catch (error) {
    report(error);
  }
}
