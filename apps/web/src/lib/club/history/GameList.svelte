<!-- @component A member's games, the latest meeting first. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { goto } from '$app/navigation';
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { sheetHref } from '#lib/record/movetext.ts';
  import { gameHref } from '#lib/play/online-host.ts';
  import { passingSecret } from '#lib/tournament/game-link.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { BoardPage } from '@pawnhall/protocol/club';
  import type { MemberGame, MemberPage } from '@pawnhall/tournament/club';
  import { isForfeit } from '@pawnhall/tournament/tournament';
  import { readClub, tellRefusal, type ClubAccess } from '../api.ts';
  import { describeOpponent, withErasedNamed } from './names.ts';

  const FIRST_SHOWN = 10;

  type Props = {
    club: ClubAccess;
    meetings: MemberPage['visits'];
    editHref?: (meeting: number, pairing: number) => string;
  };

  let { club, meetings, editHref }: Props = $props();

  let showsAll = $state(false);
  const shown = $derived(meetings.slice(showsAll ? 0 : -FIRST_SHOWN).reverse());

  async function review(meeting: number, { pairing, color }: MemberGame): Promise<void> {
    const askedAt = location.pathname;
    const board = await readClub<BoardPage>(club, `/meetings/${meeting}/boards/${pairing}`);
    // A slow answer may find another page open.
    if (location.pathname !== askedAt) return;
    if (board.ok) await goto(sheetHref(withErasedNamed(board.value), color));
    else tellRefusal(board.error);
  }
</script>

{#each shown as { meeting, date, group, games, byes } (meeting)}
  <div>
    <h3>
      {formatDay(date)}
      <span class="muted small">{group}{byes > 0 ? ` · ${t('club-history.byes', { count: byes })}` : ''}</span>
    </h3>
    <ul class="stack">
      {#each games as game (game.pairing)}
        <li>
          <span class={['badge', { good: game.score === 'win' }]}>
            {game.result === null ? t('club-history.noResult') : t(`club-history.score.${game.score}`)}
          </span>
          <span class="against">{describeOpponent(game)}</span>
          {#if game.online && game.result !== null && !isForfeit(game.result)}
            <a
              class="button"
              href={analysisHref({ game: game.online, color: game.color })}
              {@attach passingSecret(game.online, club.secret)}
            >
              {t('club-history.review')}
            </a>
          {:else if game.online}
            <a
              class="button quiet muted"
              href={gameHref(game.online)}
              {@attach passingSecret(game.online, club.secret)}
            >
              {t('club-history.open')}
            </a>
          {:else if game.hasScoresheet}
            {#if editHref}
              <a
                class="button quiet icon"
                href={editHref(meeting, game.pairing)}
                aria-label={t('club-history.correct')}
                title={t('club-history.correct')}
              >
                <Pencil />
              </a>
            {/if}
            <button class="button" onclick={() => review(meeting, game)}>{t('club-history.review')}</button>
          {:else if editHref && !isForfeit(game.result)}
            <a class="button quiet muted" href={editHref(meeting, game.pairing)}>{t('club-history.typeIn')}</a>
          {/if}
        </li>
      {:else}
        <li class="muted">{t('club-history.noGames')}</li>
      {/each}
    </ul>
  </div>
{/each}
{#if shown.length < meetings.length}
  <button class="button" onclick={() => (showsAll = true)}>
    {t('club-history.showAll', { count: meetings.length })}
  </button>
{/if}

<style>
  h3 {
    margin-bottom: var(--space-2);
    font-size: 1rem;
  }

  ul {
    --gap: 0;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: calc(var(--touch) + var(--space-2));
    border-top: 1px solid var(--line);
  }

  .badge {
    justify-content: center;
    min-width: 3.6rem;
  }

  .against {
    flex: 1;
    min-width: 0;
  }

  .button {
    flex: none;
  }
</style>
