import heatmap from 'plotly.js/lib/heatmap';
import Plotly from './plotly.ts';

Plotly.register([heatmap]);
