<!-- @component The games of the latest meeting. A tap puts one on the board and the projector. -->
<script lang="ts">
  import { tellRefusal } from '#lib/club/api.ts';
  import { loaded } from '#lib/club/loaded.svelte.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { formatDay } from '#lib/i18n/format.ts';
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { resultSign } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import { localDay } from '#lib/ui/local-day.ts';
  import { TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
  import { boardResultOf, isOpen, type Pairing } from '@pawnhall/tournament/tournament';
  import { listGames, readGame, type MeetingGames } from './meeting-games.ts';
  import { putUp } from './put-up.ts';

  let { onclose, onshown }: { onclose: () => void; onshown: () => void } = $props();

  const club = useClub();
  // A lesson often comes before the day's games, and is then about last week's.
  const meeting = club.view.meetings.findLast(({ games }) => games > 0);
  const latest = meeting && loaded(() => listGames(club, meeting));
  const answer = $derived(latest?.());

  async function choose(games: MeetingGames, pairing: Pairing): Promise<void> {
    const read = await readGame(club, meeting!, games, pairing);
    if (!read.ok) return tellRefusal(read.error);
    const steps = read.value.slice(0, TEACHING_LIMITS.steps);
    if (!(await putUp(club, { steps, at: isOpen(pairing) ? steps.length - 1 : 0, orientation: 'white' }))) return;
    if (club.teacher.stage === 'off') void club.send({ type: 'set-stage', stage: 'projector' });
    onshown();
    onclose();
  }
</script>

<Dialog
  title={!meeting || meeting.date === localDay()
    ? t('teach.games.title')
    : t('teach.games.ofDay', { day: formatDay(meeting.date) })}
  wide
  {onclose}
>
  {#if answer?.ok && answer.value.boards.length > 0}
    {const games = $derived(answer.value)}
    <ul class="grid">
      {#each games.boards as pairing (pairing.id)}
        {const result = $derived(isOpen(pairing) ? null : boardResultOf(pairing))}
        <li>
          <button class="button" onclick={() => choose(games, pairing)}>
            {t('play.versus', { white: nameOf(games.view, pairing.white), black: nameOf(games.view, pairing.black) })}
            <span class="muted small">{t('teach.games.board', pairing)}{result ? ` · ${resultSign(result)}` : ''}</span>
          </button>
        </li>
      {/each}
    </ul>
  {:else if !meeting || answer?.ok}
    <p class="muted">{t('teach.games.none')}</p>
  {:else if answer}
    <p class="note warning" role="alert">{refusalText(answer.error)}</p>
  {:else}
    <Loading />
  {/if}
</Dialog>

<style>
  ul {
    --gap: var(--space-2);
  }

  button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: 100%;
    padding-block: var(--space-2);
  }
</style>
