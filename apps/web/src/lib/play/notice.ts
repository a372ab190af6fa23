import { showMoves } from '#lib/i18n/piece-letters.ts';
import { t } from '#lib/i18n/t.ts';
import { COLORS, isCheck, opposite, type Color } from '@pawnhall/engine';
import { OFFERS, type Game, type Offer } from '@pawnhall/engine/game';
import { openClaim } from './draw-claim.ts';
import type { Host } from './host.ts';
import type { Table } from './table.svelte.ts';

export type Notice = {
  readonly text: string;
  readonly detail?: string;
  readonly tone?: 'turn' | 'warning';
  readonly buttons?: readonly { readonly label: string; readonly run: () => void }[];
};

export function openOffer({ offers }: Game): { offer: Offer; by: Color } | null {
  const offer = OFFERS.find((kind) => offers[kind]);
  return offer ? { offer, by: offers[offer]! } : null;
}

function offerNotice(table: Table): Notice | null {
  const { seat, live } = table;
  const offer = seat && OFFERS.find((kind) => live.game.offers[kind] === opposite(seat));
  if (!offer) return null;
  return {
    text: t(`play.offered.${offer}`, { name: live.names[opposite(seat)] }),
    tone: 'warning',
    buttons: [
      { label: t('play.accept'), run: () => table.act({ type: 'accept', offer }, seat) },
      { label: t('play.decline'), run: () => table.act({ type: 'decline', offer }, seat) },
    ],
  };
}

function unsentNotice({ live: { unsent, game } }: Table): Notice | null {
  if (!unsent) return null;
  const detail = unsent === 'move' && game.clock?.running ? t('play.clockRunsOn') : t('play.sentWhenBack');
  return { text: t(`play.unsent.${unsent}`), detail, tone: 'warning' };
}

function lookingBackNotice(table: Table): Notice | null {
  if (!table.isLookingBack) return null;
  return { text: t('play.lookingBack'), buttons: [{ label: t('play.backToLive'), run: () => table.lookAt(Infinity) }] };
}

function remarkNotice({ remark, live }: Table): Notice | null {
  return remark
    ? { text: remark.text, detail: live.game.pause ? t('play.stillPaused') : undefined, tone: 'warning' }
    : null;
}

function pauseNotice({ pause }: Game, resume?: () => void): Notice | null {
  if (!pause) return null;
  if (resume)
    return { text: t('play.pausedHere'), tone: 'warning', buttons: [{ label: t('play.resume'), run: resume }] };
  return { text: t(`play.paused.${pause.reason}`), tone: 'warning' };
}

function claimNotice(table: Table): Notice | null {
  const { position } = table.live.game;
  const mayClaim = !table.live.game.pause && !table.isLookingBack && table.live.seats.includes(position.turn);
  const claim = mayClaim ? openClaim(position) : null;
  if (!claim) return null;
  const { kind, move } = claim;
  const run = (): unknown => (move ? table.move(move.uci, true) : table.act({ type: 'claim-draw' }, position.turn));
  const text = move ? t(`play.claimWith.${kind}`, { san: showMoves(move.san) }) : t(`play.claimNow.${kind}`);
  return { text, tone: 'turn', buttons: [{ label: t('play.claim'), run }] };
}

function turnDetail({ live, seat }: Table): string | undefined {
  const { game, names, present } = live;
  if (seat && !present[opposite(seat)]) return t('play.away', { name: names[opposite(seat)] });
  const open = openOffer(game);
  if (open)
    return open.by === seat ? t('play.awaitingAnswer') : t(`play.offered.${open.offer}`, { name: names[open.by] });
  return game.clock && !game.hasStarted ? t('play.clocksWait') : undefined;
}

function turnNotice(table: Table): Notice {
  const { game, names, players, seats } = table.live;
  const isEmpty = seats.length === 0 && game.moves.length === 0 && COLORS.some((color) => !players[color].isSeated);
  if (isEmpty) return { text: t('play.waitingForPlayers') };
  const { turn } = game.position;
  return {
    text: table.seat === turn ? t('play.yourTurn') : t('play.turnOf', { name: names[turn] }),
    detail: turnDetail(table),
    tone: table.seat === turn ? 'turn' : undefined,
  };
}

/** The one thing most worth saying about a game that is on. Nothing hides a check, or the reply to a player's try. */
export function noticeFor(table: Table, { clocks, computer }: Host): Notice {
  const { game } = table.live;
  const claim = claimNotice(table);
  const remark = remarkNotice(table);
  // The button for a claim explains itself, so it can stay. "Accept" beside another text would not.
  const reply = remark && table.remark?.kind === 'reply' ? { ...remark, buttons: claim?.buttons } : null;
  const notice =
    reply ??
    unsentNotice(table) ??
    offerNotice(table) ??
    lookingBackNotice(table) ??
    claim ??
    remark ??
    computer?.notice ??
    pauseNotice(game, clocks?.resume) ??
    turnNotice(table);
  const showsCheck = isCheck(game.position) && !table.isLookingBack && table.live.unsent !== 'move';
  return showsCheck ? { ...notice, text: `${t('play.check')} ${notice.text}` } : notice;
}
