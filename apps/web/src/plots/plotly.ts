import Plotly from 'plotly.js/lib/core';

// This bundle has only SVG scatter traces, and `loadPlotlyFor` adds heat maps. Neither needs WebGL or eval.
export default Plotly;
