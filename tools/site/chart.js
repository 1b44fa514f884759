/** The benchmark's chart as HTML, which follows the colour scheme and stays legible on a phone. */
import { readText } from '../shell.js';
import { escapeHtml } from './html.js';

/** @param {{ title: string, times: Record<string, number> }} panel The times are in ms. */
function drawPanel({ title, times }) {
  const longest = Math.max(...Object.values(times));
  const bars = Object.entries(times).map(([name, ms]) => {
    const mark = name.startsWith('Carom') ? ' class="ours"' : '';
    return `<dt${mark}>${escapeHtml(name)}</dt><dd${mark} style="--share: ${(ms / longest).toFixed(4)}">${ms} ms</dd>`;
  });
  return `<div class="panel"><p>${escapeHtml(title)}</p><dl>${bars.join('')}</dl></div>`;
}

export const speedChart = () => `<figure class="chart">
<div class="panels">${JSON.parse(readText('docs/speed.json')).map(drawPanel).join('\n')}</div>
<figcaption>Shorter is better, and each panel has its own scale. All of the times are from one run of the benchmark.</figcaption>
</figure>`;
