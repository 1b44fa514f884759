/** Starts WebKitGTK through its WebDriver, on a display of its own. */
import { spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { fromRoot } from '../../tools/shell.js';

const START_MS = 30000;

/**
 * On x86-64, the baseline wasm compiler of WebKitGTK 2.50 restores the stack pointer after a call in two instructions.
 * A signal between them overwrites the caller's frame, and the compiler's thread signals the page's thread whenever it
 * finishes a function. With this option the page waits for the compiler, so those signals never find it running wasm.
 */
const WAIT_FOR_COMPILER = { JSC_useConcurrentJIT: 'false' };

export async function launchWebKit() {
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  const display = ['--auto-servernum', '--auth-file', fromRoot('build/xauthority')];
  const command = [...display, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const env = { ...process.env, ...WAIT_FOR_COMPILER };
  // As the leader of a process group, it can be ended together with the display and the browser.
  const server = spawn('xvfb-run', command, { env, detached: true, stdio: 'ignore' });
  server.unref();
  process.once('exit', () => process.kill(-server.pid));
  process.once('SIGINT', () => process.exit(130));

  await waitForServer(url, START_MS);
  return new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
}
