import { printHeadline, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { nameFile } from '@aclnn-playground/shared/formats/file-name';
import { download } from '../../components/download.ts';
import { describeOriginInFull } from '../../components/origin-badge.tsx';
import { resultName, symbolsOf } from '../../components/target-name.ts';
import { translate } from '../../locales/i18n.ts';
import type { Palette } from '../../plots/palette.ts';
import { drawPicture, PICTURE_WIDTH, type PictureFormat } from '../../plots/picture.ts';
import type { App } from '../../state/app.ts';
import { plotChoiceFor } from '../../state/plot-view.ts';
import { currentResults, elementIn, leadingTarget, reportOf } from '../../state/results.ts';
import { createPlotRequest, drawResults, plottedSeries, plottedTarget } from '../explore/figure.ts';
import { nameText } from '../explore/headline.tsx';

import { listSubjects } from './exports.ts';

export async function savePicture(
  { store, analyst }: App,
  format: PictureFormat,
  palette: Palette,
): Promise<void> {
  const state = store.getState();
  const set = currentResults(state);
  const drawn = listSubjects(set).filter((_, index) => reportOf(set.results[index]));
  const reports = set.results.map(reportOf);
  const active = plottedTarget(set, state.setup.target);
  const choice = plotChoiceFor(state.plotView, set.experiment);
  const request = createPlotRequest(set, active, choice, state.scale, PICTURE_WIDTH);
  const { scale } = request;
  const [data, point] = await Promise.all([
    analyst.plotData(plottedSeries(set), request),
    analyst.pointOf(set.results[active].key, elementIn(reports[active], state.setup.element, scale), scale),
  ]);
  const figure = drawResults({ set, active, data, point }, palette, { width: PICTURE_WIDTH, height: 500 });
  const origins = reports.flatMap((report, index) =>
    report
      ? [
          `${resultName(set, index)}: ${describeOriginInFull(report.origin)}`,
          printHeadline(report.headline, translate),
        ]
      : [],
  );
  const lead = leadingTarget(set, active);
  const headline = reports[lead]?.headline;
  const answer = headline && nameText(set, lead, printTitle(headline, translate));
  const title = [symbolsOf(drawn), answer].filter(Boolean).join(set.results.length > 1 ? ', ' : ': ');
  download(await drawPicture(figure, title, origins, format), nameFile(drawn, `.${format}`));
}
