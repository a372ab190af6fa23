<!-- @component A player's finished games in this tournament, each one tap from the analysis board. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { t } from '#lib/i18n/t.ts';
  import { passingSecret } from '#lib/tournament/game-link.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import type { TournamentView } from '@pawnhall/tournament/tournament';
  import { finishedGamesOf } from './own-games.ts';

  type Props = {
    view: TournamentView;
    secret: string;
    player: number;
    /** A game that is on the screen, and has its own way there. */
    except?: string;
  };

  let { view, secret, player, except }: Props = $props();

  const games = $derived(finishedGamesOf(view, player).filter(({ id }) => id !== except));
</script>

{#if games.length > 0}
  <ul class="grid" aria-label={t('player.games.label')}>
    {#each games as { id, color, round, opponent } (id)}
      <li>
        <a class="button" href={analysisHref({ game: id, color })} {@attach passingSecret(id, secret)}>
          {t('player.games.review', { round, name: nameOf(view, opponent) })}
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }

  li {
    display: grid;
  }
</style>
