export { default } from 'plotly.js/lib/heatmap';
