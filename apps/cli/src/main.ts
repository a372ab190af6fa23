import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBackupCommands } from './commands/backups.ts';
import { runAsPairingEngine } from './commands/dutch.ts';
import { addJudgeCommand } from './commands/judge.ts';
import { addPairCommand } from './commands/pair.ts';
import { addPerftCommand } from './commands/perft.ts';
import { addPgnCommand } from './commands/pgn.ts';
import { addPuzzlesCommand } from './commands/puzzles.ts';
import { addRecoverCommand } from './commands/recover.ts';
import { addRelayCommand } from './commands/relay.ts';
import { addReviewCommand } from './commands/review.ts';
import { addRosterCommand } from './commands/roster.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addStandingsCommand } from './commands/standings.ts';

const ENGINE_HELP = `
As a pairing engine for a tournament program:
  pawnhall --dutch FILE.trf -p [OUT]   pair the next round
  pawnhall --dutch FILE.trf -c         pair every round again and list the differences`;

// `pawnhall ... | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const args = process.argv.slice(2);

if (args.includes('--dutch')) {
  // Tournament programs expect another engine's argument order and exit codes.
  await runAsPairingEngine(args);
} else {
  const program = new Command('pawnhall')
    .description('Run a chess club from one link: games, pairings and a live wall.')
    .version(manifest.version)
    .option('--json', 'print one JSON value a line, in input order')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText('after', ENGINE_HELP);

  addServeCommand(program);
  addBackupCommands(program);
  addRecoverCommand(program);
  addPerftCommand(program);
  addJudgeCommand(program);
  addPgnCommand(program);
  addReviewCommand(program);
  addSolveCommand(program);
  addPuzzlesCommand(program);
  addPairCommand(program);
  addStandingsCommand(program);
  addRosterCommand(program);
  addRelayCommand(program);
  await program.parseAsync();
}
