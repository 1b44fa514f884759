/** Draws panels of bars as an SVG file, each panel on its own linear scale. */
import { figure } from './timing.js';

const WIDTH = 760;
const LABEL_WIDTH = 180;
const LONGEST_BAR = 490;
const ROW = 22;

/** A panel is a title, and times in ms by name. */
export function drawChart(panels) {
  const parts = [];
  let y = 0;
  for (const { title, times } of panels) {
    y += 1.6 * ROW;
    parts.push(`<text x="16" y="${Math.round(y)}" font-weight="bold">${title}</text>`);
    const longest = Math.max(...Object.values(times));
    for (const [name, ms] of Object.entries(times)) {
      y = Math.round(y + ROW);
      const width = Math.max(Math.round((LONGEST_BAR * ms) / longest), 1);
      const fill = name.startsWith('Carom') ? '#2563eb' : '#9ca3af';
      parts.push(
        `<text x="${LABEL_WIDTH - 8}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 12}" width="${width}" height="15" fill="${fill}"/>`,
        `<text x="${LABEL_WIDTH + width + 6}" y="${y}">${figure(ms)} ms</text>`,
      );
    }
  }
  const height = y + ROW;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#111827">`,
    '<title>Times of Carom and its peers; shorter is better</title>',
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    ...parts,
    '</svg>\n',
  ].join('\n');
}
