import blame from './en/blame.json' with { type: 'json' };
import dumps from './en/dumps.json' with { type: 'json' };
import files from './en/files.json' with { type: 'json' };
import fingerprint from './en/fingerprint.json' with { type: 'json' };
import growth from './en/growth.json' with { type: 'json' };
import kernels from './en/kernels.json' with { type: 'json' };

/** Only the analysis, the file readers and the long jobs write these messages, so the page loads them after its first paint. */
export default { ...blame, ...dumps, ...files, ...fingerprint, ...growth, ...kernels };
