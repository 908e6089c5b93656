import Plotly from 'plotly.js/lib/core';

// The custom bundle: SVG scatter traces alone, which need no WebGL and no eval.
export default Plotly;
