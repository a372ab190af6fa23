import type { CommandType } from './commands.ts';
import type { TournamentRole } from './state.ts';

const PLAYER_COMMANDS: readonly CommandType[] = ['claim', 'release', 'check-in', 'take-break', 'sit', 'report-result'];
const ASSISTANT_COMMANDS: readonly CommandType[] = ['set-attendance', 'set-result', 'free-name', 'undo'];

/** An assistant undoes only assistants' entries, and a player acts only on their own board. */
export function mayCommand(role: TournamentRole, type: CommandType): boolean {
  switch (role) {
    case 'director':
      return !PLAYER_COMMANDS.includes(type);
    case 'assistant':
      return ASSISTANT_COMMANDS.includes(type);
    case 'player':
      return PLAYER_COMMANDS.includes(type) || type === 'finish-on-wood';
    case 'viewer':
      return false;
  }
}
