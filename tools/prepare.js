/** npm runs this to pack Carom, and in the middle of someone's install of it from git. Neither needs the site. */
import { compileWasm } from './compile.js';
import { BUILD_TOOLS, setUp } from './setup.js';

setUp(BUILD_TOOLS, { unattended: true });
// Only now is esbuild sure to be installed.
const { writePackage } = await import('./bundle.js');
await writePackage(compileWasm());
