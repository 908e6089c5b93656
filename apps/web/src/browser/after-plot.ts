/** By then the plot of a usual edit is being drawn. */
const PLOT_STARTS_MS = 50;

/** Calls `work` after the frame that shows the plot of an edit made now. Returns what cancels that. */
export function afterPlot(work: () => void): () => void {
  let frame = 0;
  let timer = setTimeout(() => {
    frame = requestAnimationFrame(() => {
      timer = setTimeout(work);
    });
  }, PLOT_STARTS_MS);
  return () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  };
}
