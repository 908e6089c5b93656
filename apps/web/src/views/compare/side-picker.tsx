import type { DeviceReport } from '@aclnn-playground/shared/device-report/schema';
import { writeDeviceReport } from '@aclnn-playground/shared/device-report/schema';
import { Button, NativeSelect, Progress } from '@mantine/core';
import { Chip } from '../../components/buttons.tsx';
import { Callout, FailureText } from '../../components/callout.tsx';
import { download } from '../../components/download.ts';
import { FileChip } from '../../components/file-chip.tsx';
import { describeOriginInFull, OriginBadge } from '../../components/origin-badge.tsx';
import { isSimulated } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import { deviceReportsOf, FILE_PREFIX } from '../../state/device-reports.ts';
import { useApp } from '../../state/use-app.ts';
import { type End, originOf, type Side } from './sides.ts';

function save(report: DeviceReport): void {
  const { kind, product, chip, cann } = report.origin;
  const words =
    kind === 'simulated'
      ? [product, kind]
      : [chip ?? product, cann && `cann-${cann}`, kind === 'stand-in' && kind];
  const name = words
    .filter(Boolean)
    .join('-')
    .replace(/[^\w.-]/g, '_');
  download(new Blob([writeDeviceReport(report)]), `${name}-report.json`);
}

function Actions({ side }: { side: Side }) {
  const reports = deviceReportsOf(useApp());
  const { id, place, report, progress } = side;
  if (progress) {
    const percent = Math.round(100 * progress.done);
    return (
      <>
        <Progress value={percent} flex={1} miw={60} aria-label={t('progress.title')} />
        <span className="note">{percent}%</span>
        <Chip onClick={() => reports.stop(id)}>{t('action.stop')}</Chip>
      </>
    );
  }
  const isNpu = place !== undefined && !isSimulated(place);
  return (
    <>
      {report && <Chip onClick={() => save(report)}>{t('changes.save')}</Chip>}
      {place && (isNpu || !report) && (
        <Button size="xs" variant={report ? 'default' : 'filled'} onClick={() => reports.measure(place)}>
          {t(isNpu ? `changes.${report ? 'measureAgain' : 'measure'}` : 'action.retry')}
        </Button>
      )}
    </>
  );
}

/** Lets the user choose one side, and says where its report comes from. */
export function SidePicker({ end, side, all }: { end: End; side: Side; all: readonly Side[] }) {
  const app = useApp();
  const choose = (id: string): void => app.setViewFields('compare', { [end]: id });
  const origin = originOf(side);
  const isMissing = !all.includes(side);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a grid everywhere.
    <div className="stack" role="group" data-end={end} aria-label={t(`changes.${end}`)}>
      <NativeSelect
        label={t(`changes.${end}`)}
        value={side.id}
        data={[...all, ...(isMissing ? [side] : [])].map(({ id, name }) => ({ value: id, label: name }))}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      <div className="row">
        <FileChip
          label={t('changes.open')}
          onFile={(file) => deviceReportsOf(app).open(file).then(choose, app.showError)}
        />
        <Actions side={side} />
      </div>
      {origin && (
        <div className="row">
          <OriginBadge origin={origin} />
          {origin.kind !== 'simulated' && <span className="note">{describeOriginInFull(origin)}</span>}
        </div>
      )}
      {isMissing && (
        <Callout>
          {t(side.id.startsWith(FILE_PREFIX) ? 'changes.noFile' : 'changes.noDevice', { name: side.name })}
        </Callout>
      )}
      {side.failure && (
        <Callout tone="bad">
          <FailureText failure={side.failure} />
        </Callout>
      )}
    </div>
  );
}
