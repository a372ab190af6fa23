import type { Command } from 'commander';
import { wholeNumberUpTo } from '../number-option.ts';
import { outputOf } from '../output.ts';

type Options = { readonly round?: number; readonly section?: number; readonly once?: boolean };

export function addRelayCommand(program: Command): void {
  program
    .command('relay')
    .description(
      'send the moves of wooden boards to a tournament, from the PGN file or folder that they are written to',
    )
    .argument('<link>', 'the relay link from the desk, in quotes')
    .argument('<path>', 'a PGN file, or a folder of them')
    .option('--round <number>', 'the round that the games belong to (default: the latest)', wholeNumberUpTo(100))
    .option('--section <id>', 'only the boards of this section', wholeNumberUpTo(100_000_000))
    .option('--once', 'send what is there now, and stop')
    .addHelpText('after', '\nExample:\n  pawnhall relay "https://club.example/t/ID/relay#key=SECRET" games.pgn')
    .action(async (link: string, path: string, options: Options, command: Command) => {
      const { relay } = await import('../relay/relay.ts');
      await relay(link, path, options, outputOf(command));
    });
}
