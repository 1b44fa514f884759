/** `npm run build`: the package in dist/, and the site in build/site/. */
import { compileWasm } from './compile.js';
import { BUILD_TOOLS, setUp } from './setup.js';

setUp(BUILD_TOOLS);
// Only now is esbuild sure to be installed.
const { writePackage, writeSite } = await import('./bundle.js');
await writePackage(compileWasm());
await writeSite();
