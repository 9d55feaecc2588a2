// Bundles the playground's page, so that it works offline and needs no browser packages installed.
import { build } from 'esbuild';

await build({
  entryPoints: ['main.ts', 'style.css', 'index.html'].map((file) => `src/playground/page/${file}`),
  outdir: 'dist/src/playground/page',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.html': 'copy', '.woff2': 'dataurl', '.woff': 'empty' },
  logLevel: 'warning',
});
