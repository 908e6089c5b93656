/** These paths are compared only by type, because their values change from run to run or from host to host. */
const VARYING = [
  // These are times, and figures that follow from times.
  /(?<!heartbeat)Ms(\[\d+\])?$|\.ms$|PerSecond$/,
  /\.points\[\d+\]\.(batch|stoppedBy|\w+\.(samples|spread))$/,
  // These are English sentences, whose wording may improve. A phrase's key is compared by value.
  /\.(text|message|hint|description|detail|notes\[\d+\])$/,
  // These describe the host and the release.
  /\.checks\[\d+ \w+\]\.finding\.params\.|\.version$|\.probe\.total$/,
  /\.checks\[\d+ platform\]\.state$/,
  // The job count drops shortly after the job's last message.
  /\.activity\[\d+\]\.jobs$/,
  // The last bit of a complex result depends on the version of libm or of Node.
  /\.rows\[\d+ complex\d+\]\.ran\.(maxUlp|notCorrectlyRounded|unlikeSimulator)$/,
];

/** The measured times decide whether `overtakesAt` holds a size or null. */
const NUMBER_OR_NULL = /\.overtakesAt\.\w+$/;

/** ULP figures depend on `Math` functions, whose last bit differs between versions of Node. */
const ULP_TOLERANCE = 1e-6;

function typeOf(value) {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function isEqual(recorded, actual, path) {
  if (/ulp$/i.test(path)) return Math.abs(recorded - actual) <= ULP_TOLERANCE;
  return recorded === actual;
}

/** A path includes a check's name or a probe row's dtype, so that rules and readers can identify the item. */
function itemPath(path, item, index) {
  const label = item?.name ?? item?.dtype;
  return label ? `${path}[${index} ${label}]` : `${path}[${index}]`;
}

/**
 * Lists where an answer differs from a recorded one. An array must have exactly the recorded members. An
 * object may have more keys, unless its own key is in `closed`.
 */
export function findDifferences(recorded, actual, closed: string[] = [], path = '') {
  const type = typeOf(recorded);
  const difference = [`${path}: recorded ${JSON.stringify(recorded)}, got ${JSON.stringify(actual)}`];
  if (NUMBER_OR_NULL.test(path)) return ['number', 'null'].includes(typeOf(actual)) ? [] : difference;
  if (typeOf(actual) !== type) return difference;

  if (type === 'array') {
    if (actual.length !== recorded.length) return difference;
    return recorded.flatMap((item, i) => findDifferences(item, actual[i], closed, itemPath(path, item, i)));
  }
  if (type === 'object') {
    const isClosed = closed.some((key) => path.endsWith(`.${key}`));
    const keys = Object.keys(isClosed ? { ...recorded, ...actual } : recorded);
    return keys.flatMap((key) => findDifferences(recorded[key], actual[key], closed, `${path}.${key}`));
  }
  if (VARYING.some((pattern) => pattern.test(path))) return [];
  return isEqual(recorded, actual, path) ? [] : difference;
}
