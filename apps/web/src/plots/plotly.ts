import Plotly from 'plotly.js/lib/core';

import heatmap from 'plotly.js/lib/heatmap';

// This bundle has only SVG scatter traces and heat maps, which need no WebGL and no eval.
Plotly.register([heatmap]);
export default Plotly;
