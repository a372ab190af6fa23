import { noteAdults } from '#lib/club/adults.ts';
import { isTemporary, request } from '@pawnhall/protocol/client';
import type { LearnerPage, ProgressAnswer } from '@pawnhall/protocol/club';
import { mergeProgress } from '@pawnhall/tournament/teaching';
import { announceChange, currentLearner, homeworkOf, isSameLearner, noteUnsent } from './learner.ts';
import { onChange, setLearner, unsentLearners, type Learner } from './learner.ts';
import { progressOf, storeProgress } from './stored-progress.ts';

/** Long enough to gather what one solved puzzle records, and too short to close the tab in. */
const GATHER_MS = 200;
const RETRY_MS = 30_000;

/** Keeps what the club has said of a learner. */
export function takePage(learner: Learner, { progress, homework, isForAdults }: LearnerPage): void {
  storeProgress(learner, mergeProgress(progressOf(learner), progress));
  homeworkOf(learner).write(homework);
  noteAdults(isForAdults);
  announceChange();
}

/** Sends all that this browser has, since the club merges it. Returns false if that has to be tried again. */
async function syncLearner(learner: Learner): Promise<boolean> {
  const { club, member, secret } = learner;
  const body = progressOf(learner);
  const answer = await request<ProgressAnswer>(`/api/clubs/${club}/members/${member}/progress`, { secret, body });
  if (!answer.ok && isTemporary(answer.error)) return false;
  // What was refused stays here, and goes with the next link that works.
  if (!answer.ok || JSON.stringify(progressOf(learner)) === JSON.stringify(body)) noteUnsent(learner, false);
  if (answer.ok && answer.value.page) takePage(learner, answer.value.page);
  else {
    const isGone = !answer.ok && ['unknown-member', 'not-found'].includes(answer.error.code);
    if (isGone) storeProgress(learner, null);
    homeworkOf(learner).remove();
    const current = currentLearner();
    if (isSameLearner(current, learner) && current?.secret === secret) setLearner(null);
    announceChange();
  }
  return true;
}

/** For `onMount`: keeps the learners' progress and their club's in step. It asks nothing in a browser with no learner. */
export function keepProgressInStep(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let fetchedFor: Learner | null = null;
  let isBusy = false;
  let isStopped = false;

  function due(): Learner[] {
    const current = currentLearner();
    const isNew = current && !isSameLearner(fetchedFor, current);
    return [...unsentLearners().filter((one) => !isNew || !isSameLearner(one, current)), ...(isNew ? [current] : [])];
  }

  async function sync(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    let isDone = true;
    for (const learner of due()) {
      if (!(await syncLearner(learner))) isDone = false;
      else if (isSameLearner(currentLearner(), learner)) fetchedFor = learner;
    }
    isBusy = false;
    if (!isStopped) syncIn(isDone ? GATHER_MS : RETRY_MS);
  }

  function syncIn(ms: number): void {
    clearTimeout(timer);
    if (due().length > 0) timer = setTimeout(sync, ms);
  }

  /** A page that comes back into sight may have been left for a week, in which homework was set. */
  function refresh(): void {
    if (!document.hidden) fetchedFor = null;
    syncIn(0);
  }

  const stopListening = onChange(() => syncIn(GATHER_MS));
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', refresh);
  syncIn(0);
  return () => {
    isStopped = true;
    stopListening();
    removeEventListener('online', refresh);
    document.removeEventListener('visibilitychange', refresh);
  };
}
