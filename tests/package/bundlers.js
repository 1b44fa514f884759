/** Each bundles a module in a project, for production and with its own defaults, and gives the code. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'vite';
import webpack from 'webpack';
import { bundleForBrowser } from '../support/sizes.js';

export const BUNDLERS = {
  esbuild: (project, source) => bundleForBrowser(source, project.folder),

  async Vite(project, source) {
    project.write({ 'src/index.js': source });
    const options = { write: false, rolldownOptions: { input: project.path('src/index.js') } };
    const { output } = await build({ root: project.folder, configFile: false, logLevel: 'warn', build: options });
    return output[0].code;
  },

  async webpack(project, source) {
    project.write({ 'src/index.js': source });
    const output = { path: project.path('webpack') };
    const stats = await promisify(webpack)({ context: project.folder, mode: 'production', output });
    assert.deepEqual(stats.toJson().errors, []);
    return readFileSync(project.path('webpack/main.js'), 'utf8');
  },
};
