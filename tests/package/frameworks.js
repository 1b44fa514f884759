/** Builds a component as a user's Vite project would: rendered on the server, and hydrated in the page. */
import { symlinkSync } from 'node:fs';
import { build } from 'vite';
import { fromUserTools, installTarball, pageOf } from './consumer.js';
import { fenced } from './examples.js';

/** By the extension of a component's file. Each script is given `Example`, and the client's also `target`. */
export const FRAMEWORKS = {
  jsx: {
    packages: ['react', 'react-dom'],
    config: 'export default {};',
    server: `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      console.log(renderToString(createElement(Example)));`,
    client: `
      import { createElement } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      hydrateRoot(target, createElement(Example));`,
  },
  vue: {
    packages: ['vue', '@vitejs'],
    config: fenced('js vite.config.js')[0].code,
    server: `
      import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      console.log(await renderToString(createSSRApp(Example)));`,
    client: `
      import { createSSRApp } from 'vue';
      createSSRApp(Example).mount(target);`,
  },
  svelte: {
    packages: ['svelte', '@sveltejs'],
    config: `
      import { svelte } from '@sveltejs/vite-plugin-svelte';
      export default { plugins: [svelte({ configFile: false })] };`,
    server: `
      import { render } from 'svelte/server';
      console.log(render(Example).body);`,
    client: `
      import { hydrate } from 'svelte';
      hydrate(Example, { target });`,
  },
};

/** Gives the folder of the built site, whose index.html shows the component. With `mount`, only the client renders. */
export async function buildComponent(extension, code, { mount } = {}) {
  const { packages, config, server, client: hydrate } = FRAMEWORKS[extension];
  const client = mount ?? hydrate;
  const example = `import Example from './Example.${extension}';`;
  const project = installTarball({
    'vite.config.js': config,
    [`Example.${extension}`]: code,
    'server.js': `${example}${server}`,
    'client.js': `${example} const target = document.querySelector('main');${client}`,
  });
  for (const name of packages) symlinkSync(fromUserTools(name), project.path('node_modules', name));

  // Only a framework's development build reports every hydration mismatch and unknown tag.
  process.env.NODE_ENV = 'development';
  const bundle = (options) =>
    build({ root: project.folder, logLevel: 'warn', build: { chunkSizeWarningLimit: Infinity, ...options } });
  if (!mount) await bundle({ ssr: 'server.js', outDir: 'server' });
  const rendered = mount ? '' : project.run(process.execPath, 'server/server.js').trim();
  project.write({ 'index.html': pageOf(`<main>${rendered}</main><script type="module" src="client.js"></script>`) });
  await bundle({});
  return project.path('dist');
}
