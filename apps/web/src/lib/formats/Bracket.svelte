<!-- @component A knockout's rounds side by side. It is sized in ems and drawn in the text's colour, to suit wall and paper. -->
<script lang="ts">
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { Section, Side, Tie, TournamentView } from '@pawnhall/tournament/tournament';
  import { bracketHeight, type BracketPart } from './bracket-parts.ts';
  import { roundName, sideName } from './describe.ts';

  /** `marked` is the reader's own player or team. */
  type Props = { view: TournamentView; section: Section; rounds: BracketPart; marked?: number | null };

  let { view, section, rounds, marked }: Props = $props();

  function nameAt(side: Side): string {
    return side === 'unknown' ? '' : side === 'nobody' ? t('formats.bracket.bye') : sideName(view, section, side);
  }

  function scoreAt({ match, state }: Tie, side: Side): string {
    if (!match || !state || state.scores.white + state.scores.black === 0) return '';
    return formatPoints(state.scores[match.white === side ? 'white' : 'black']);
  }

  /** What the scores do not say. */
  function noteOf({ state, isThirdPlace }: Tie): string {
    const boards = state?.status === 'playing' ? state.boards.slice(section.teamPlay ? 0 : -1) : [];
    return [
      isThirdPlace && t('formats.rounds.thirdPlace'),
      boards.length === 1 && t('formats.bracket.board', { board: boards[0]!.board }),
      state?.status === 'level' && t('formats.bracket.level'),
      state?.status === 'won' && state.by !== 'games' && t(`formats.bracket.by.${state.by}`),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="bracket" style:height="{bracketHeight(rounds)}em">
  {#each rounds as ties (ties[0]!.round)}
    {const name = $derived(roundName(view, section.id, ties[0]!.round))}
    <div class="round">
      <b class="heading" aria-hidden="true">{name}</b>
      <ol aria-label={name}>
        {#each ties as tie (tie.number)}
          <li class={{ isThirdPlace: tie.isThirdPlace }}>
            <div class="tie">
              {#each tie.sides as side, index (index)}
                {const hasWon = $derived(typeof side === 'number' && side === tie.winner)}
                <p class={{ hasWon, isMarked: side === marked, isBye: side === 'nobody' }}>
                  <span class="name">{nameAt(side)}</span>
                  {#if hasWon}<span class="visually-hidden">{t('formats.bracket.won')}</span>{/if}
                  <span>{scoreAt(tie, side)}</span>
                </p>
              {/each}
              <small>{noteOf(tie)}</small>
            </div>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .bracket {
    --rule: 0.08em solid color-mix(in srgb, currentcolor 45%, transparent);

    display: grid;
    grid-auto-columns: minmax(var(--bracket-column, 10em), 16em);
    grid-auto-flow: column;
    width: fit-content;
    margin-inline: auto;
    break-inside: avoid;
  }

  .round {
    display: grid;
    grid-template: 1.6em 1fr / minmax(0, 1fr);
  }

  .heading {
    text-align: center;
  }

  ol {
    position: relative;
    display: flex;
    flex-direction: column;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    padding-inline: 0.4em 0.8em;
  }

  /* A tie's line runs right, and then towards the tie whose winner its own will meet. */
  .round:not(:last-child) li::after {
    position: absolute;
    top: 50%;
    inset-inline-end: 0;
    width: 0.8em;
    height: 50%;
    border: var(--rule);
    border-bottom: 0;
    border-inline-start: 0;
    content: '';
  }

  .round:not(:last-child) li:nth-child(even)::after {
    top: 0;
    border-top: 0;
    border-bottom: var(--rule);
  }

  .round:not(:first-child) li:not(.isThirdPlace)::before {
    position: absolute;
    inset-inline-start: 0;
    width: 0.4em;
    border-top: var(--rule);
    content: '';
  }

  .isThirdPlace {
    position: absolute;
    inset: auto 0 0;
    height: 3.9em;
  }

  .tie {
    position: relative;
    flex: 1;
    min-width: 0;
    border: var(--rule);
    border-radius: 0.35em;
    background: var(--bracket-tie, var(--surface));
  }

  p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 1.4em;
    padding-inline: 0.4em;
    white-space: nowrap;
  }

  p:first-child {
    border-bottom: var(--rule);
  }

  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .hasWon {
    font-weight: 850;
  }

  .isMarked {
    background: var(--primary-soft);
  }

  .isBye {
    font-style: italic;
  }

  small {
    position: absolute;
    top: 100%;
    inset-inline-start: 0.5em;
    font-size: 0.68em;
    white-space: nowrap;
  }
</style>
