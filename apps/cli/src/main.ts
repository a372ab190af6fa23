import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBackupCommands } from './commands/backups.ts';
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
import { standardOutput } from './output.ts';

const ENGINE_HELP = `
As a pairing engine for a tournament program:
  pawnhall --dutch FILE.trf -p [OUT]   pair the next round
  pawnhall --dutch FILE.trf -c         pair every round again and list the differences`;

standardOutput();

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
