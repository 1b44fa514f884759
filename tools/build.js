/** `npm run build`: the package in dist/, and the site in build/site/. */
import { compileWasm } from './compile.js';
import { BUILD_TOOLS, setUp } from './setup.js';

setUp(BUILD_TOOLS);
// Only now are the npm packages sure to be installed.
const { writePackage } = await import('./bundle.js');
const { writeSite } = await import('./site/write.js');
await writePackage(compileWasm());
await writeSite();
