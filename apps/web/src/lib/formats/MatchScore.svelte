<!-- @component A team match on one line, with its running score. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { Match, TournamentView } from '@pawnhall/tournament/tournament';
  import { matchScoreText, teamName } from './describe.ts';

  let { view, match }: { view: TournamentView; match: Match } = $props();
</script>

<span class="match" dir="ltr">
  <span class="first">{teamName(view, match.white)}</span>
  <span class="score">
    {matchScoreText(view, match)}
    {#if match.forfeit}<small>{t('formats.byForfeit')}</small>{/if}
  </span>
  <span>{teamName(view, match.black)}</span>
</span>

<style>
  .match {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.8em;
    align-items: center;
    font-weight: 850;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .first {
    text-align: end;
  }

  .score {
    display: grid;
    min-width: 4em;
    font-size: 1.1em;
    line-height: 1.1;
    text-align: center;
  }

  small {
    font-size: 0.7em;
  }
</style>
