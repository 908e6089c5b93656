import { excerpt, InputError } from '../messages/phrase.ts';
import { checkLimits, checkRank, type Shape } from './shape.ts';
import { type Layout, rowMajor } from './tensor.ts';

const INDEX = /^[-+]?\d{1,15}$/;
const STEP = /^(?:\[([^\]]*)\]|\.?(?:transpose|permute)\(+([^()]*)\)+|\.?(T)\b)/;

interface Axis {
  length: number;
  stride: number;
}

const isNewAxis = (item: string): boolean => /^(None|(np\.)?newaxis)$/.test(item);

function sliceAxis({ length, stride }: Axis, item: string): Axis & { skipped: number } {
  const fields = item.split(':');
  if (fields.length > 3 || fields.some((field) => field && !INDEX.test(field))) {
    throw new InputError('view.unreadable', { text: excerpt(item) });
  }
  const step = fields[2] ? Number(fields[2]) : 1;
  if (step <= 0) throw new InputError('view.step', { text: item });
  const bound = (field: string, absent: number): number => {
    if (!field) return absent;
    return Number(field) < 0 ? Math.max(0, length + Number(field)) : Math.min(length, Number(field));
  };
  const start = bound(fields[0], 0);
  const kept = Math.max(0, Math.ceil((bound(fields[1], length) - start) / step));
  return { length: kept, stride: kept > 1 ? stride * step : stride, skipped: kept ? start : 0 };
}

function applyIndex(layout: Layout, text: string): Layout {
  const items = text.replace(/,$/, '').split(',');
  const rank = layout.shape.length;
  const used = items.filter((item) => item !== '...' && !isNewAxis(item)).length;
  if (used > rank) throw new InputError('view.tooMany', { used, rank });
  const dots = items.indexOf('...');
  items.splice(dots < 0 ? items.length : dots, 1, ...Array<string>(rank - used).fill(':'));

  const axes: Axis[] = [];
  let offset = layout.offset;
  let axis = 0;
  for (const item of items) {
    if (isNewAxis(item)) {
      axes.push({ length: 1, stride: 1 });
      continue;
    }
    const length = layout.shape[axis];
    const stride = layout.strides[axis];
    if (item.includes(':')) {
      const sliced = sliceAxis({ length, stride }, item);
      axes.push(sliced);
      offset += sliced.skipped * stride;
    } else {
      if (!INDEX.test(item)) throw new InputError('view.unreadable', { text: excerpt(item) });
      const at = Number(item) < 0 ? Number(item) + length : Number(item);
      if (at < 0 || at >= length) throw new InputError('view.range', { index: item, axis, length });
      offset += at * stride;
    }
    axis++;
  }
  return { shape: axes.map((kept) => kept.length), strides: axes.map((kept) => kept.stride), offset };
}

function transpose({ shape, strides, offset }: Layout, text = ''): Layout {
  const axes = shape.map((_, axis) => axis);
  const named = text.split(',').filter(Boolean).map(Number);
  const order = text ? named.map((axis) => (axis < 0 ? axis + shape.length : axis)) : axes.toReversed();
  if (order.length !== axes.length || !axes.every((axis) => order.includes(axis))) {
    throw new InputError('view.axes', { text: excerpt(text), rank: shape.length });
  }
  return { shape: order.map((axis) => shape[axis]), strides: order.map((axis) => strides[axis]), offset };
}

/** Applies NumPy's basic indexing and transposes, such as `[1:, ::2].T`, to a layout of any size. */
export function applyView(text: string, whole: Layout): Layout {
  let rest = text.normalize('NFKC').replace(/\s+/g, '').replaceAll('【', '[').replaceAll('】', ']');
  rest = rest.replace(/^[a-z_]\w*(?=\[|\.[Ttp])/, '');
  if (/^([-+\d:]|\.\.\.)[^[\]]*$/.test(rest)) rest = `[${rest}]`;
  let layout = whole;
  // `[:]` means everything, also of a scalar, which has no axis to slice.
  while (rest && rest !== '[:]') {
    const step = STEP.exec(rest);
    if (!step) throw new InputError('view.unreadable', { text: excerpt(rest) });
    layout = step[1] === undefined ? transpose(layout, step[2]) : applyIndex(layout, step[1]);
    checkRank(layout.shape);
    rest = rest.slice(step[0].length);
  }
  return layout;
}

/** Applies a view to row-major storage. */
export function parseView(text: string, storage: Shape): Layout {
  const layout = applyView(text, rowMajor(storage));
  checkLimits(layout.shape);
  return layout;
}
