import { deviceProductWith950 } from '@aclnn-playground/shared/released/ascend950';
import * as z from 'zod';
import type { TextStorage } from '../ports.ts';
import { readEntry, writeEntry } from './storage-entry.ts';
import { precisionV7, slidesV7, strokesV7 } from './talk-versions.ts';

const KEY = 'aclnn-playground/presenter';

const place = z.object({ agent: z.string().optional(), device: z.string(), product: deviceProductWith950 });

const choicesV1 = z.object({
  title: z.string(),
  slides: slidesV7,
  precision: precisionV7,
  /** The pad holds a drawing, the index of a held-out image, or nothing. */
  pad: z.union([strokesV7, z.int().nonnegative(), z.null()]),
  /** The chosen device holds for as long as Explore shows the one that it has `replaced`. */
  device: z.object({ chosen: place, replaced: place }).optional(),
});

/** A tab keeps what the presenter has chosen for the live talk. */
export type Choices = z.infer<typeof choicesV1>;

const FIRST_CHOICES: Choices = {
  title: '',
  slides: ['device', 'model', 'precisions', 'matmul', 'answer', 'speed', 'conclusion'],
  precision: 'float32',
  pad: 0,
};

export const readChoices = (storage: TextStorage): Choices =>
  readEntry(storage, KEY, [choicesV1]) ?? FIRST_CHOICES;

export const writeChoices = (storage: TextStorage, choices: Choices): boolean =>
  writeEntry(storage, KEY, 1, choices);
