<script lang="ts">
  import Bracket from '#lib/formats/Bracket.svelte';
  import { matchScoreText, teamName } from '#lib/formats/describe.ts';
  import { colorName } from '#lib/i18n/board.ts';
  import { t } from '#lib/i18n/t.ts';
  import BoardSign from '#lib/standings/BoardSign.svelte';
  import { formatAmount } from '#lib/standings/prizes.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import PlayerFacts from '#lib/tournament/PlayerFacts.svelte';
  import { pointsBefore, type SectionRound } from '#lib/tournament/round-lists.ts';
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import { liveBoardId } from '@pawnhall/protocol/feed';
  import { boardResultOf, byId, isPostponed, type TournamentView } from '@pawnhall/tournament/tournament';
  import BoardTile from '../BoardTile.svelte';
  import FittedName from '../FittedName.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import ArenaSlide from './ArenaSlide.svelte';
  import FeaturedBoard from './FeaturedBoard.svelte';
  import { boardGrid, bracketScale, featuredLayout, fillingScale, GAP, type Stage } from './layout.ts';
  import Lines from './Lines.svelte';
  import Podium from './Podium.svelte';
  import type { Slide } from './slides.ts';
  import TableLines from './TableLines.svelte';

  let { slide, stage, live, view }: { slide: Slide; stage: Stage; live: FollowedTournament; view: TournamentView } =
    $props();
</script>

{#snippet facts(rounds: readonly SectionRound[], player: number)}
  <span class="facts">
    <PlayerFacts rating={byId(view.players, player)?.rating} points={pointsBefore(rounds, player)} />
  </span>
{/snippet}

{#if slide.kind === 'names'}
  <Lines {stage} scale={slide.scale} count={slide.lines.length}>
    {#each slide.lines as line (line.id)}
      <li>
        <FittedName name={line.name} />
        <span class="facts"><PlayerFacts rating={line.rating} points={line.points} /></span>
        {#if 'board' in line}
          <small>{t('watch.columns.board')}</small>
          <span class="figure">{line.board}</span>
          <span class="color"><ColorDot color={line.color} /> {colorName(line.color)}</span>
          <span class="opponent"><FittedName name={t('wall.against', { name: line.opponent })} /></span>
        {:else}
          <span class="away">{t(`watch.sittingOut.${line.why}`)}</span>
        {/if}
      </li>
    {/each}
  </Lines>
{:else if slide.kind === 'results'}
  <Lines {stage} scale={slide.scale} count={slide.lines.length}>
    {#each slide.lines as pairing (pairing.id)}
      {const result = $derived(boardResultOf(pairing))}
      <li>
        <span class="figure">{pairing.board}</span>
        <span class="pair" dir="ltr">
          <FittedName name={nameOf(view, pairing.white)} alignsEnd />
          {@render facts(slide.rounds, pairing.white)}
          <b class={['result', { open: !result }]}>
            {#if result}<BoardSign {pairing} />{:else if isPostponed(pairing)}<small>
                {t('wall.later')}
              </small>{:else}…{/if}
          </b>
          {@render facts(slide.rounds, pairing.black)}
          <FittedName name={nameOf(view, pairing.black)} />
        </span>
      </li>
    {/each}
  </Lines>
{:else if slide.kind === 'standings' || slide.kind === 'teams' || slide.kind === 'schools'}
  <TableLines {stage} scale={slide.scale} lines={slide.lines} />
{:else if slide.kind === 'matches'}
  <Lines {stage} scale={Math.max(slide.scale, fillingScale(stage, slide.lines.length))} count={slide.lines.length}>
    {#each slide.lines as match (match.id)}
      <li dir="ltr">
        <FittedName name={teamName(view, match.white)} alignsEnd />
        <b class="result match">{matchScoreText(view, match)}</b>
        <FittedName name={teamName(view, match.black)} />
      </li>
    {/each}
  </Lines>
{:else if slide.kind === 'bracket'}
  <div class="bracket" style:font-size="{bracketScale(stage, slide.rounds)}em">
    <Bracket {view} section={slide.section} rounds={slide.rounds} />
  </div>
{:else if slide.kind === 'arena'}
  <ArenaSlide {view} {live} {stage} section={slide.section} leaders={slide.leaders} />
{:else if slide.kind === 'prizes'}
  <Lines {stage} scale={slide.scale} count={slide.lines.length}>
    {#each slide.lines as { player, place, name, amount } (player)}
      <li>
        <span class="opponent"><FittedName {name} /></span>
        <span class="figure">{place}</span>
        <FittedName name={nameOf(view, player)} />
        <b>{formatAmount(amount, view.settings.currency)}</b>
      </li>
    {/each}
  </Lines>
{:else if slide.kind === 'podium'}
  <Podium steps={slide.steps} />
{:else if slide.kind === 'boards'}
  {const { size: featuredSize, rest } = $derived(featuredLayout(stage))}
  <div class="live" style:gap="{GAP}em">
    {#if slide.featured}
      <div style:width="{featuredSize}em">
        <div class="featured">
          {#key liveBoardId(slide.featured)}<FeaturedBoard {live} {view} pairing={slide.featured} />{/key}
        </div>
      </div>
    {/if}
    {#if slide.pairings.length > 0}
      {const { columns, size } = $derived(boardGrid(slide.featured ? rest : stage, slide.pairings.length))}
      {const width = $derived(slide.featured ? Math.min(size, 0.8 * featuredSize) : size)}
      <div class="boards" style:grid-template-columns="repeat({columns}, {width}em)" style:gap="{GAP}em">
        {#each slide.pairings as pairing (pairing.id)}<div><BoardTile {live} {view} {pairing} /></div>{/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  small,
  .color,
  .opponent,
  .away {
    font-size: 0.7em;
    font-weight: 700;
  }

  .facts {
    display: flex;
    font-size: 0.75em;
  }

  .color {
    width: 4em;
  }

  .opponent {
    width: 27%;
    color: var(--muted);
  }

  @container (width < 20em) {
    small {
      display: none;
    }
  }

  .away,
  .open {
    color: var(--muted);
  }

  /* A score reads left to right in any language, and White's name stays beside White's half of it. */
  .pair {
    display: flex;
    flex: 1;
    gap: inherit;
    align-items: center;
    min-width: 0;
  }

  .result {
    --provisional-size: 0.65em;

    width: 2.9em;
    border-radius: 0.3em;
    background: var(--sunken);
    line-height: 1.25;
    text-align: center;
  }

  .match {
    width: 4.2em;
  }

  .bracket {
    --bracket-column: 0;

    display: grid;
    align-content: center;
    height: 100%;
  }

  .live {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  .featured {
    font-size: 0.85em;
  }

  .boards {
    display: grid;
  }

  .boards div {
    font-size: 0.68em;
  }
</style>
