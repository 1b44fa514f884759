/** `npm start`: builds, and serves the site. */
import { serve } from './serve.js';
import { fromRoot } from './shell.js';

const port = Number(process.env.PORT || 8080);
if (!(Number.isInteger(port) && port >= 0 && port <= 65535)) {
  console.error(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}"`);
  process.exit(1);
}

await import('./build.js');
try {
  const { url } = await serve(fromRoot('build/site'), port);
  console.log(`Carom is at ${url}`);
} catch (error) {
  console.error(`Cannot serve on port ${port} (${error}). Choose another with PORT=<number> npm start`);
  process.exit(1);
}
