// `pawnhall --dutch ...`, with the arguments, output and exit codes that tournament programs expect of an engine.
import { delayOptimizing } from './pairing/delay-optimizing.ts';
import { runEngine } from './pairing/engine.ts';

delayOptimizing();
process.exitCode = runEngine(process.argv.slice(2));
