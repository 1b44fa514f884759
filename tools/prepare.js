/** npm runs this to pack Carom, and in the middle of someone's install of it from git. */
import { BUILD_TOOLS, setUp } from './setup.js';

setUp(BUILD_TOOLS, { unattended: true });
await import('./build.js');
