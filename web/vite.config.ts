import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// The bundle is committed, so its names are fixed and the libraries, which seldom change, are a chunk of their own.
export default defineConfig({
  base: './',
  resolve: {
    // The package's main entry holds every symbol of six standards. This one lets the build keep only those used.
    alias: { 'milsymbol/parts': fileURLToPath(new URL('node_modules/milsymbol/index.mjs', import.meta.url)) },
  },
  build: {
    outDir: '../internal/server/dist',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      // The worker is an entry of this build, and not a build of its own, so that its libraries' licences are listed too.
      input: { picket: 'index.html', worker: 'src/map/base/worker.ts' },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        assetFileNames: '[name][extname]',
        codeSplitting: {
          groups: [
            { name: 'worker-libraries', test: /node_modules.(d3-contour|d3-array|internmap)/ },
            { name: 'libraries', test: /node_modules/ },
            { name: 'shared', test: /src.(api|map)/, minShareCount: 2 },
          ],
        },
      },
    },
  },
});
