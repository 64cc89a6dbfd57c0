import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// The bundle is committed, so its names are fixed and the libraries, which seldom change, are a chunk of their own.
export default defineConfig({
  base: './',
  resolve: {
    // The package's main entry holds every symbol of six standards. This one lets the build keep only those used.
    alias: { 'milsymbol/parts': fileURLToPath(new URL('node_modules/milsymbol/index.mjs', import.meta.url)) },
  },
  worker: { format: 'es', rolldownOptions: { output: { entryFileNames: '[name].js' } } },
  build: {
    outDir: '../internal/server/dist',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        entryFileNames: 'picket.js',
        chunkFileNames: '[name].js',
        assetFileNames: '[name][extname]',
        codeSplitting: { groups: [{ name: 'libraries', test: /node_modules/ }] },
      },
    },
  },
});
