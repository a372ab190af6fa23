<!-- @component One round for viewers: its live boards, and then every board as a list. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { arenaSecondsLeft, describeTimeLeft } from '#lib/formats/arena-clock.ts';
  import { boardsToList, isMatch, keyOfLine, underMatches } from '#lib/formats/board-lists.ts';
  import { describePostponement, noteOnBoard, roundName, teamNameAt } from '#lib/formats/describe.ts';
  import MatchScore from '#lib/formats/MatchScore.svelte';
  import { isArena } from '#lib/formats/is-arena.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import BoardSign from '#lib/standings/BoardSign.svelte';
  import { gameHref } from '#lib/play/online-host.ts';
  import { finishedGameOf, passingSecret } from '#lib/tournament/game-link.ts';
  import { titledNameOf } from '#lib/tournament/names.ts';
  import PlayerFacts from '#lib/tournament/PlayerFacts.svelte';
  import { pointsBefore, sectionRounds } from '#lib/tournament/round-lists.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { liveBoardId, liveBoardIds } from '@pawnhall/protocol/feed';
  import { boardResultOf, byId, formatOf } from '@pawnhall/tournament/tournament';
  import type { Pairing, Section, TournamentView } from '@pawnhall/tournament/tournament';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';
  import LiveTile from './LiveTile.svelte';

  type Props = { id: string; watchSecret: string | null; live: FollowedTournament; view: TournamentView };

  /** Its earlier games are in the crosstable. */
  const MOST_OF_ARENA = 200;

  let { id, watchSecret, live, view }: Props = $props();

  const latest = $derived(Math.max(0, ...view.rounds.map(({ number }) => number)));
  // The viewer can pick a round. It goes back to the latest when a new round is paired.
  let round = $derived(latest);
  const liveIds = $derived(new Set(liveBoardIds(view)));
  const sections = $derived(sectionRounds(view, view.sections, round));
  const seconds = $derived(arenaSecondsLeft(view, live));

  function boardsOf(section: Section, own: readonly Pairing[]): readonly Pairing[] {
    // `sectionRounds` has already listed a rolling format's boards. The others still lack their postponed games.
    if (!formatOf(section).isRolling) return boardsToList(view, section, round, own);
    return isArena(section) ? own.slice(0, MOST_OF_ARENA) : own;
  }
</script>

{#snippet named(player: number, team?: string)}
  <div class="player">
    <span><bdi>{titledNameOf(view, player)}</bdi> <small class="muted" dir="auto">{team}</small></span>
    <PlayerFacts rating={byId(view.players, player)?.rating} points={pointsBefore(sections, player)} />
  </div>
{/snippet}

{#if latest === 0}
  <p class="muted">{t('watch.notStarted')}</p>
{:else}
  <select aria-label={t('watch.roundLabel')} bind:value={round}>
    {#each { length: latest }, index (index)}<option value={index + 1}>
        {roundName(view, view.sections.length === 1 ? view.sections[0]!.id : 0, index + 1)}
      </option>{/each}
  </select>
  {#if seconds !== null}<p role="timer"><b>{describeTimeLeft(seconds)}</b></p>{/if}

  {#each sections as { section, pairings: own, sittingOut, teamByes } (section.id)}
    {const pairings = $derived(boardsOf(section, own))}
    {const online = $derived(pairings.filter((pairing) => liveIds.has(liveBoardId(pairing) ?? '')))}
    <section class="stack">
      {#if view.sections.length > 1}<h2>{sectionName(section)}</h2>{/if}
      {#if online.length > 0}
        <div class="tiles">
          {#each online as pairing (pairing.id)}
            <LiveTile {live} {view} {pairing} />
          {/each}
        </div>
      {/if}
      <table>
        <thead>
          <tr>
            <th scope="col" class="board">{t('watch.columns.board')}</th>
            <th scope="col">{t('watch.columns.white')}</th>
            <th scope="col" class="result">{t('watch.columns.result')}</th>
            <th scope="col">{t('watch.columns.black')}</th>
          </tr>
        </thead>
        <tbody>
          {#each underMatches(view, section, pairings, round) as pairing (keyOfLine(pairing))}
            {#if isMatch(pairing)}
              <tr class="match"><th scope="rowgroup" colspan="4"><MatchScore {view} match={pairing} /></th></tr>
            {:else}
              {const note = $derived(
                [noteOnBoard(view, pairing, round), describePostponement(pairing)].filter(Boolean).join(' · '),
              )}
              {const result = $derived(boardResultOf(pairing))}
              {const finished = $derived(finishedGameOf(pairing))}
              <tr>
                <td class="board">{pairing.board}</td>
                <td>{@render named(pairing.white, teamNameAt(view, pairing, pairing.white))}</td>
                <td class="result">
                  {#if finished && result}
                    <a
                      href={analysisHref({ game: finished })}
                      {@attach passingSecret(finished, watchSecret)}
                      title={t('watch.review')}
                    >
                      <BoardSign {pairing} />
                    </a>
                  {:else if pairing.game}<a
                      href={gameHref(pairing.game.id)}
                      {@attach passingSecret(pairing.game.id, watchSecret)}
                    >
                      {#if result}<BoardSign {pairing} />{:else}{t('watch.watchGame')}{/if}
                    </a>{:else if result}<BoardSign {pairing} />{:else}–{/if}
                </td>
                <td>{@render named(pairing.black, teamNameAt(view, pairing, pairing.black))}</td>
              </tr>
              {#if note}<tr class="muted small"><td></td><td colspan="3">{note}</td></tr>{/if}
            {/if}
          {/each}
          {#each sittingOut as { player, why } (player)}
            <tr class="muted">
              <td></td>
              <td>{@render named(player)}</td>
              <td></td>
              <td>{t(`watch.sittingOut.${why}`)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#each teamByes as team (team)}<p>{t('teams.hasBye', { team })}</p>{/each}
    </section>
  {/each}

  <details>
    <summary class="muted small">{t('watch.pgn.summary')}</summary>
    <ShareLink
      label={t('watch.pgn.label', { round })}
      href="/api/tournaments/{id}/rounds/{round}/pgn{watchSecret ? `?key=${watchSecret}` : ''}"
    />
  </details>
{/if}

<style>
  select {
    align-self: start;
    font-weight: 750;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(9.5rem, 22vw, 13rem), 1fr));
    gap: var(--space-4) clamp(var(--space-3), 2vw, var(--space-5));
    font-size: clamp(0.8rem, 2.4vw, 0.95rem);
  }

  .player {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
  }

  table {
    max-width: 44rem;
    table-layout: fixed;
    /* Or it would be painted again whenever a tile is. */
    isolation: isolate;
  }

  /* A score reads left to right in any language, so White's column stays on the left. Only the text in a cell turns. */
  table,
  .result {
    direction: ltr;
  }

  :global([dir='rtl']) tr:not(.match) > :not(.result) {
    direction: rtl;
  }

  th,
  td {
    padding-inline: var(--space-2);
  }

  small {
    display: inline-block;
  }

  .match {
    background: var(--sunken);
  }

  .board {
    width: 3.6rem;
  }

  .result {
    width: 4.6rem;
    font-weight: 800;
    text-align: center;
  }

  .result a {
    display: block;
    margin-block: calc(-1 * var(--space-2));
    line-height: var(--touch);
  }
</style>
