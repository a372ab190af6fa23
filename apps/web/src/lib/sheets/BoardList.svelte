<script lang="ts">
  import { isMatch, keyOfLine, underMatches } from '#lib/formats/board-lists.ts';
  import { noteOnBoard, teamNameAt } from '#lib/formats/describe.ts';
  import MatchScore from '#lib/formats/MatchScore.svelte';
  import { colorName } from '#lib/i18n/board.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { markProvisional } from '#lib/standings/describe.ts';
  import { nameOf, titledNameOf } from '#lib/tournament/names.ts';
  import type { SectionRound } from '#lib/tournament/round-lists.ts';
  import { boardResultOf, byId, isPostponed, isProvisional, type Pairing } from '@pawnhall/tournament/tournament';
  import type { BoardResult, SittingOut, TournamentView } from '@pawnhall/tournament/tournament';

  /** Spaced more widely than on a screen, to be read from a wall. */
  const RESULT_SIGNS: Record<Exclude<BoardResult, 'void'>, string> = {
    '1-0': '1 – 0',
    '0-1': '0 – 1',
    '1/2-1/2': '½ – ½',
    '+-': '+ / −',
    '-+': '− / +',
    '--': '− / −',
    '0-0': '0 – 0',
    '1/2-0': '½ – 0',
    '0-1/2': '0 – ½',
  };
  const REASONS: readonly SittingOut['why'][] = ['pairing', 'full', 'half', 'zero', 'absent'];

  let { view, rounds }: { view: TournamentView; rounds: readonly SectionRound[] } = $props();
  const hasRatings = $derived(view.players.some(({ rating }) => rating));
  const isRoomy = $derived(rounds.reduce((rows, { pairings }) => rows + pairings.length + 3, 0) <= 19);

  function namesSittingOut(sittingOut: readonly SittingOut[], reason: SittingOut['why']): string {
    const players = sittingOut.filter(({ why }) => why === reason);
    return players.map(({ player }) => nameOf(view, player)).join(' · ');
  }
</script>

{#snippet player(pairing: Pairing, id: number, round: number)}
  <td>
    {titledNameOf(view, id)}
    <small>{teamNameAt(view, pairing, id) ?? (id === pairing.white ? noteOnBoard(view, pairing, round) : '')}</small>
  </td>
{/snippet}

{#each rounds as { section, round, pairings, sittingOut, points, provisional, teamByes } (section.id)}
  {#if view.sections.length > 1}<h3>{sectionName(section)}</h3>{/if}
  <table class={{ isRoomy }} dir="ltr">
    <thead>
      <tr>
        <th scope="col" class="tight">{t('sheets.board')}</th>
        <th scope="col" class="player">{colorName('white')}</th>
        {#if hasRatings}<th scope="col" class="tight">{t('standings.rating')}</th>{/if}
        <th scope="col" class="tight">{t('standings.pointsShort')}</th>
        <th scope="col" class="result">{t('sheets.result')}</th>
        <th scope="col" class="player">{colorName('black')}</th>
        {#if hasRatings}<th scope="col" class="tight">{t('standings.rating')}</th>{/if}
        <th scope="col" class="tight">{t('standings.pointsShort')}</th>
      </tr>
    </thead>
    <tbody>
      {#each underMatches(view, section, pairings, round) as pairing (keyOfLine(pairing))}
        {#if isMatch(pairing)}
          <tr><th scope="rowgroup" colspan={hasRatings ? 8 : 6}><MatchScore {view} match={pairing} /></th></tr>
        {:else}
          {const result = $derived(pairing.conflict ? null : boardResultOf(pairing))}
          <tr>
            <th scope="row" class="tight strong">{pairing.board}</th>
            {@render player(pairing, pairing.white, round)}
            {#if hasRatings}<td class="tight">{byId(view.players, pairing.white)?.rating}</td>{/if}
            <td class="tight">
              {markProvisional(formatPoints(points.get(pairing.white) ?? 0), provisional.has(pairing.white))}
            </td>
            <td class="result strong">
              {result &&
                markProvisional(result === 'void' ? t('sheets.void') : RESULT_SIGNS[result], isProvisional(pairing))}
              {#if isPostponed(pairing)}<small>{t('formats.postponed')}</small>{/if}
            </td>
            {@render player(pairing, pairing.black, round)}
            {#if hasRatings}<td class="tight">{byId(view.players, pairing.black)?.rating}</td>{/if}
            <td class="tight">
              {markProvisional(formatPoints(points.get(pairing.black) ?? 0), provisional.has(pairing.black))}
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if provisional.size > 0 || pairings.some(isProvisional)}<p>{t('standings.provisional.legend')}</p>{/if}
  {#each teamByes as team (team)}<p>{t('teams.hasBye', { team })}</p>{/each}
  {#each REASONS as reason (reason)}
    {const names = $derived(namesSittingOut(sittingOut, reason))}
    {#if names}<p><strong>{t(`sheets.sittingOut.${reason}`)}:</strong> {names}</p>{/if}
  {/each}
{/each}

<style>
  table {
    --row-height: 6.8mm;
  }

  .isRoomy {
    --row-height: 10.5mm;

    font-size: 13pt;
  }

  .player {
    width: 35%;
  }

  .result {
    border-inline: var(--rule);
    text-align: center;
    white-space: nowrap;
  }

  p {
    margin: 2mm 2mm 0;
  }
</style>
