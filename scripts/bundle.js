// Builds everything in `dist` but the WebAssembly.
import { build } from 'esbuild';

const shared = { bundle: true, format: 'esm', logLevel: 'warning' };

await Promise.all([
  // Node takes longer to find and link hundreds of small modules than to run them, and pays it
  // again for each thread. The last two entries are threads, which are looked for beside the first.
  build({
    ...shared,
    entryPoints: ['src/app/cli.ts', 'src/app/shard-thread.ts', 'src/jobs/processor.ts'],
    entryNames: '[name]',
    outdir: 'dist',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    splitting: true,
  }),
  // The playground's page works offline, and needs no browser packages installed.
  build({
    ...shared,
    entryPoints: ['main.ts', 'style.css', 'index.html'].map(
      (file) => `src/playground/page/${file}`,
    ),
    outdir: 'dist/page',
    minify: true,
    loader: { '.html': 'copy', '.woff2': 'dataurl', '.woff': 'empty' },
  }),
]);
