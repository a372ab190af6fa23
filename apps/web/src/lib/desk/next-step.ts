import { tournamentHref } from '#lib/tournament/links.ts';
import { goto } from '$app/navigation';
import { t } from '#lib/i18n/t.ts';
import {
  boardClock,
  byesInTheWay,
  currentPairings,
  currentRound,
  isPostponed,
  needsConsent,
  roundPauseOf,
  teamPlayOf,
} from '@pawnhall/tournament/tournament';
import { tick } from 'svelte';
import { focusFirstOpenBoard } from './boards/focus.ts';
import type { Desk } from './desk.svelte.ts';
import { describeProblem, roundToCome } from './draft/describe-pairing.ts';
import type { Drafting } from './draft/drafting.svelte.ts';
import { arenaActions, isAllRolling, rollingState, start } from './rolling-step.ts';
import { saveFile } from './share/files.ts';

/** Without `run`, its button is shown but cannot be used. */
export type Action = { readonly label: string; readonly run?: () => unknown };

/** Where the tournament stands, the one thing to do next if there is one, and what else is at hand. */
export type Step = {
  readonly title: string;
  readonly hint: string;
  readonly main?: Action;
  readonly others: readonly Action[];
};

export function nextStep(desk: Desk, drafting: Drafting): Step {
  const { round, open, blocking, toPair } = desk.progress;
  if (desk.settings.isFinished) return finished(desk);
  if (drafting.proposal) return drafted(desk, drafting);
  if (round > 0 && isAllRolling(desk)) return rolling(desk, drafting);
  // A provisional result lets the next round be paired, but not the tournament end.
  const isPlaying = blocking.length > 0 || (open.length > 0 && toPair.length === 0);
  const step = (round === 0 ? checkingIn : isPlaying ? playing : betweenRounds)(desk, drafting);
  const starting = round > 0 || toPair.length > 0 ? start(desk) : undefined;
  return { ...step, others: [...(starting ? [starting] : []), ...arenaActions(desk), ...step.others] };
}

function rolling(desk: Desk, drafting: Drafting): Step {
  const state = rollingState(desk);
  const timing = arenaActions(desk);
  if (!state) {
    const ending = { title: t('desk.step.allPlayed'), hint: t('desk.step.allPlayedHint') };
    return { ...ending, main: finish(desk), others: [...timing, backup(desk)] };
  }
  // While an arena pairs, finishing would first ask about boards that keep changing.
  const { main, others } = playing(desk, drafting, { offersFinish: !desk.arenaSeconds });
  const [first, ...rest] = [main, start(desk)].filter((action) => !!action);
  return { ...state, main: first, others: [...rest, ...timing, ...others] };
}

function pair(desk: Desk, drafting: Drafting): Action {
  return {
    label: drafting.isBusy ? t('desk.step.pairing') : t('desk.step.pair', { round: desk.progress.nextRound }),
    run: () => drafting.start(),
  };
}

function finish(desk: Desk): Action {
  return { label: t('desk.step.finish'), run: () => desk.finish() };
}

function backup(desk: Desk): Action {
  return { label: t('desk.step.backup'), run: () => saveFile(desk, 'backup') };
}

function checkingIn(desk: Desk, drafting: Drafting): Step {
  const { players } = desk;
  if (players.length === 0) {
    const main = { label: t('desk.step.addPlayers'), run: () => (desk.dialog = { kind: 'add-players' }) };
    return { title: t('desk.step.noPlayers'), hint: t('desk.step.noPlayersHint'), main, others: [] };
  }
  const present = players.filter(({ attendance }) => attendance === 'present').length;
  const { problems, toPair, toStart } = desk.progress;
  const hasTeams = desk.sections.every(teamPlayOf);
  const title = hasTeams
    ? t('desk.step.teams', { count: desk.view.teams.length })
    : t('desk.step.checkedIn', { present, all: players.length });
  const main = (toPair.length === 0 && start(desk)) || pair(desk, drafting);
  // A meeting has had no set-up at which to choose.
  const others = desk.view.links.club ? [{ label: t('desk.step.format'), run: () => (desk.tab = 'settings') }] : [];
  if (toPair.length + toStart.length > 0)
    return { title, hint: t(hasTeams ? 'desk.step.teamsHint' : 'desk.step.checkInHint'), main, others };
  const blocked = blockedByByes(desk);
  if (blocked) return { title, ...blocked, others: [] };
  const other = problems.find(({ code }) => code !== 'too-few-players');
  const tooFew = t(present < 2 ? 'desk.step.tooFewToStart' : 'desk.step.tooFewInSections');
  // The button keeps its place, so that the list does not move under the finger that ticks the second player.
  return { title, hint: other ? describeProblem(desk, other) : tooFew, main: { label: main.label }, others };
}

function drafted(desk: Desk, drafting: Drafting): Step {
  const { drafts } = drafting.proposal!;
  const round = drafts[0]?.round ?? desk.progress.nextRound;

  async function publish(): Promise<void> {
    if (!(await drafting.publish())) return;
    desk.tab = 'boards';
    await tick();
    if (desk.progress.live.waiting.length === 0) focusFirstOpenBoard();
  }

  return {
    title: t('desk.step.draft', { round }),
    hint: t('desk.step.draftHint'),
    main:
      drafts.length > 0
        ? {
            label: drafts.some(needsConsent) ? t('desk.step.publishAnyway') : t('desk.step.publish', { round }),
            run: publish,
          }
        : undefined,
    others: [{ label: t('desk.step.discard'), run: () => drafting.discard() }],
  };
}

function playing(desk: Desk, drafting: Drafting, { offersFinish = true } = {}): Step {
  const { round, open, live, toPair, mayEnd } = desk.progress;
  const waiting = live.waiting.filter((pairing) => boardClock(desk.view, pairing));
  const isUnstarted = waiting.some(({ section }) => currentRound(desk.view, section)?.startedAtMs === null);
  const send = (type: 'start-clocks' | 'pause' | 'resume') => (): unknown => desk.send({ type });
  const step = {
    title: t('desk.step.open', { round, open: open.filter((one) => !isPostponed(one)).length || open.length }),
    hint: playingHint(desk),
  };
  const pause = live.playing.length > 0 ? [{ label: t('desk.step.pauseAll'), run: send('pause') }] : [];
  const moveOn = [
    ...(toPair.length > 0 ? [pair(desk, drafting)] : []),
    ...(mayEnd && offersFinish ? [finish(desk)] : []),
  ];
  if (live.paused.length > 0) {
    return { ...step, main: { label: t('desk.step.resumeAll'), run: send('resume') }, others: [...pause, ...moveOn] };
  }
  if (isUnstarted) {
    const choose = { label: t('desk.step.leaveOut'), run: () => (desk.dialog = { kind: 'start-clocks' }) };
    const hasResults = currentPairings(desk.view).length > open.length;
    return {
      ...step,
      main: { label: t('desk.step.startClocks'), run: send('start-clocks') },
      others: [...pause, ...(hasResults ? moveOn : [choose])],
    };
  }
  const startMore =
    waiting.length > 0
      ? [{ label: t('desk.step.startMore', { count: waiting.length }), run: send('start-clocks') }]
      : [];
  return { ...step, others: [...startMore, ...pause, ...moveOn] };
}

function playingHint({ progress: { live }, settings }: Desk): string {
  if (live.paused.length > 0) return t('desk.step.pausedHint', { count: live.paused.length });
  if (settings.isUnattended) return t('desk.step.unattendedHint');
  return live.playing.length + live.waiting.length > 0 ? t('desk.step.onlineHint') : t('desk.step.openHint');
}

function betweenRounds(desk: Desk, drafting: Drafting): Step {
  const { round, open, toPair } = desk.progress;
  const count = open.filter((pairing) => pairing.round === round && !isPostponed(pairing)).length;
  const postponed = open.filter(isPostponed).length;
  const title =
    count > 0
      ? t('desk.step.completeForNow', { round, count })
      : postponed > 0
        ? t('desk.step.completeBut', { round, count: postponed })
        : t('desk.step.complete', { round });
  if (!desk.isDirector) return { title, hint: t('desk.step.assistantHint'), others: [] };
  if (toPair.length === 0) return { title, ...nothingToPair(desk) };
  const isPausing = toPair.some((section) => desk.client.nowMs() < (roundPauseOf(desk.view, section)?.endsAtMs ?? 0));
  return {
    title,
    hint: isPausing ? t('desk-hall.pausing') : t('desk.step.completeHint'),
    main: pair(desk, drafting),
    others: [backup(desk), finish(desk)],
  };
}

/** Either every round has been played, or something that the director can change stands in the way of the next. */
function nothingToPair(desk: Desk): Omit<Step, 'title'> {
  const blocked = blockedByByes(desk);
  if (blocked) return { ...blocked, others: [backup(desk), finish(desk)] };
  const ending = { main: finish(desk), others: [backup(desk)] };
  // A section that never began does not keep the others from their last round.
  const problem = desk.progress.problems.find(
    ({ code, section }) => code !== 'all-rounds-played' && currentRound(desk.view, section),
  );
  if (!problem) return { ...ending, hint: t('desk.step.lastHint') };
  if (problem.code !== 'too-few-players') return { ...ending, hint: describeProblem(desk, problem) };
  const hint = desk.inSection(problem.section, t('desk.step.tooFew', { round: roundToCome(desk, problem) }));
  const showPlayers = { label: t('desk.step.showPlayers'), run: () => (desk.tab = 'players') };
  return { ...ending, hint, others: [showPlayers, ...ending.others] };
}

/** For a section with enough players checked in, of whom too many have asked to miss the next round. */
function blockedByByes(desk: Desk): Pick<Step, 'hint' | 'main'> | undefined {
  for (const problem of desk.progress.problems) {
    const [id] = byesInTheWay(desk.view, problem);
    if (id === undefined) continue;
    const [name, round] = [desk.nameOf(id), roundToCome(desk, problem)];
    const done = t('desk.step.byeCancelled', { name, round });
    return {
      hint: describeProblem(desk, problem),
      main: {
        label: t('desk.step.cancelBye', { name }),
        run: () => desk.send({ type: 'set-bye', player: id, round, bye: null }, { done }),
      },
    };
  }
  return undefined;
}

function finished(desk: Desk): Step {
  return {
    title: t('desk.step.finished'),
    hint: t('desk.step.finishedHint'),
    main: { label: t('desk.step.print'), run: () => goto(tournamentHref(desk.id, null, '/print?sheet=standings')) },
    others: [backup(desk), { label: t('desk.step.reopen'), run: () => desk.send({ type: 'reopen-tournament' }) }],
  };
}
