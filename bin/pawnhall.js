#!/usr/bin/env node
// CommonJS, since the pairing engine would spend a tenth of its time on starting the ES module loader.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

/** The pairing engine runs on an older Node than the rest, which spares it a second process. */
const OLDEST_NODE_FOR_PAIRING = 20;

const root = join(__dirname, '..');
const args = process.argv.slice(2);
const isPairingEngine = args.includes('--dutch');
const program = join(root, 'apps', 'cli', 'dist', isPairingEngine ? 'dutch.cjs' : 'main.js');

async function runOnModernNode() {
  const { findModernNode, isModernNode } = await import('../scripts/modern-node.js');
  if (isModernNode()) return import(require('node:url').pathToFileURL(program).href);
  const { handOver } = await import('../scripts/hand-over.js');
  handOver(findModernNode(root), [program, ...args]);
}

if (!existsSync(program)) {
  console.error('Pawnhall has not been built yet. Run `npm run build` first.');
  process.exit(1);
}

if (isPairingEngine && parseInt(process.versions.node) >= OLDEST_NODE_FOR_PAIRING) require(program);
else runOnModernNode();
