import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import { computationFor, type Experiment, type Target } from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { useMemo, useState } from 'react';
import { npuAt, type Place } from '../../connection/places.ts';
import { keyOf } from '../../state/content-key.ts';
import { casts } from '../../state/edits/cast-dtype.ts';
import { TALK_FORMAT } from '../../state/formats/talk.ts';
import {
  type ComputationFigures,
  choosesAny,
  type MatmulFigures,
  MODEL_SLIDES,
  type ModelFigures,
  type Sample,
  type SlideName,
  type Talk,
} from '../../state/formats/talk-versions.ts';
import { oncePerApp } from '../../state/once-per-app.ts';
import { selectedTarget } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { keyOfPlace } from '../listed-places.ts';
import { measureComputation, timeComputation } from './measure-computation.ts';
import { askOrigin, listSupport, timeMatmul } from './measure-device.ts';
import { classifySample, createSample, type ModelRun, measureModel, timeModel } from './measure-model.ts';
import { type Measured, type Session, useMeasured } from './use-measured.ts';
import type { Presenter } from './use-presenter.ts';

/** The figures outlive the view, so that a visit to Explore does not cost a talk its timings. */
const knownFor = oncePerApp(() => ({
  identities: new Map<string, string>(),
  origins: new Map<string, Talk['origin']>(),
  models: new Map<string, ModelRun>(),
  samples: new Map<string, Sample>(),
  computations: new Map<string, ComputationFigures>(),
  support: new Map<string, Talk['figures']['support']>(),
  timed: {
    models: new Map<string, ModelFigures>(),
    matmuls: new Map<string, MatmulFigures[]>(),
    computations: new Map<string, ComputationFigures['speed']>(),
  },
}));

export interface Problem {
  slide: SlideName;
  failure: Failure;
}

export interface LiveTalk {
  talk?: Talk;
  modelRun?: ModelRun;
  /** The figures of these slides are on their way. */
  pending: SlideName[];
  isBusy: boolean;
  isClassifying: boolean;
  problems: Problem[];
  retry(): void;
  /** An NPU is timed only when the presenter asks, since others may be using it. A simulator has no speed. */
  timing?: { isRunning: boolean; isDone: boolean; start(): void };
}

/** A cast is about the dtype that it casts to. */
const pickedDtype = (experiment: Experiment, target: Target): Dtype =>
  (target.kind === 'device' && casts(experiment) && target.outDtype) || target.dtype;

/** An address can lead to another host later. An NPU whose agent is away stays the one that was last seen. */
function useSession(place: Place, retries: number): Session {
  const { identities } = knownFor(useApp());
  const npu = useAppState(({ npus }) => npuAt(npus, place));
  const link = useAppState(({ links, home }) => links[place.agent ?? home]);
  const isOnline = link?.state === 'online';
  if (npu && isOnline) identities.set(keyOfPlace(place), keyOf([npu.info, link.inventory.host]));
  return { place, identity: identities.get(keyOfPlace(place)), isOnline, retries };
}

/** Measures what the chosen slides need, and nothing while it is not `wanted`. */
export function useLiveTalk({ choices, place }: Presenter, wanted: boolean): LiveTalk {
  const { title, slides, precision, pad } = choices;
  const known = knownFor(useApp());
  const experiment = useAppState(({ setup }) => setup.experiment);
  const target = useAppState(({ setup }) => selectedTarget(setup));
  const [retries, setRetries] = useState(0);
  const [askedToTime, setAskedToTime] = useState<string>();
  const session = useSession(place, retries);
  const deviceKey = keyOf([place, session.identity]);

  const origin = useMeasured(session, known.origins, null, wanted && askOrigin);
  const shows = (...names: SlideName[]): boolean =>
    wanted && origin.value !== undefined && choosesAny(choices, names);
  const times = (...names: SlideName[]): boolean => askedToTime === deviceKey && shows(...names);

  const model = useMeasured(session, known.models, null, shows(...MODEL_SLIDES) && measureModel);
  const modelRun = model.value;
  const unanswered = useMemo(() => modelRun && createSample(modelRun.model, pad), [modelRun, pad]);
  const sample = useMeasured(
    session,
    known.samples,
    pad,
    shows('model') && modelRun && unanswered && ((device) => classifySample(device, modelRun, unanswered)),
  );
  const timedModel = useMeasured(
    session,
    known.timed.models,
    null,
    times(...MODEL_SLIDES) && modelRun && ((device) => timeModel(device, modelRun)),
  );
  const matmul = useMeasured(session, known.timed.matmuls, null, times('matmul') && timeMatmul);

  const subject = computationFor(experiment, target);
  const dtype = pickedDtype(experiment, target);
  const computation = useMeasured(
    session,
    known.computations,
    [subject, dtype],
    shows('answer', 'curve', 'speed') && ((device) => measureComputation(device, subject, dtype)),
  );
  const speed = useMeasured(
    session,
    known.timed.computations,
    subject,
    times('speed') && computation.value && ((device) => timeComputation(device, subject)),
  );
  const support = useMeasured(session, known.support, null, shows('support') && listSupport);

  // A failure is listed under the first slide that waits for its part.
  const parts: [Measured<unknown>, ...SlideName[]][] = [
    [origin, 'device'],
    [model, ...MODEL_SLIDES, 'conclusion'],
    [matmul, 'matmul'],
    [computation, 'answer', 'curve', 'conclusion'],
    [speed, 'speed'],
    [support, 'support'],
    [sample, 'model'],
    [timedModel, 'precisions'],
  ];
  const gaps = shows('answer') ? (computation.value?.gaps ?? []) : [];
  const timings = [timedModel, matmul, speed];
  // A new timing replaces the last, so none is offered while it could only fail.
  const canBeTimed =
    session.isOnline && shows(...MODEL_SLIDES, 'matmul', 'speed') && origin.value?.kind !== 'simulated';
  return {
    talk: origin.value && {
      format: TALK_FORMAT,
      version: 7,
      origin: origin.value,
      title,
      slides,
      precision,
      sample: sample.value ?? unanswered,
      figures: {
        model: timedModel.value ?? modelRun?.figures,
        matmul: matmul.value,
        computation: computation.value && { ...computation.value, speed: speed.value },
        support: support.value,
      },
    },
    modelRun,
    pending: parts.flatMap(([{ isPending }, ...names]) => (isPending ? names : [])),
    isBusy: parts.some(([{ isPending }]) => isPending),
    isClassifying: sample.isPending,
    problems: [
      ...parts.flatMap(([{ failure }, slide]) => (failure ? [{ slide, failure }] : [])),
      ...gaps.map(({ failure }): Problem => ({ slide: 'answer', failure })),
    ],
    retry(): void {
      if (gaps.length > 0) known.computations.clear();
      setRetries(retries + 1);
    },
    timing: canBeTimed
      ? {
          isRunning: timings.some(({ isPending }) => isPending),
          isDone: timings.some(({ value }) => value),
          start(): void {
            for (const earlier of Object.values(known.timed)) earlier.clear();
            setAskedToTime(deviceKey);
            setRetries(retries + 1);
          },
        }
      : undefined,
  };
}
