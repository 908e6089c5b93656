import connection from './en/connection.json';
import formula from './en/formula.json';
import pickers from './en/pickers.json';
import results from './en/results.json';
import sharing from './en/sharing.json';
import shell from './en/shell.json';
import tensor from './en/tensor.json';

/** The first paint needs these texts. */
export default {
  ...connection,
  ...formula,
  ...pickers,
  ...results,
  ...sharing,
  ...shell,
  ...tensor,
};
