<script lang="ts">
  import { teamNameAt } from '#lib/formats/describe.ts';
  import { titledNameOf } from '#lib/tournament/names.ts';
  import PlayerFacts from '#lib/tournament/PlayerFacts.svelte';
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import { t } from '#lib/i18n/t.ts';
  import BoardSign from '#lib/standings/BoardSign.svelte';
  import { COLORS } from '@pawnhall/engine';
  import { boardResultOf, byId, isLive, isOpen, isPostponed, type Pairing } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { flagsOf } from './flags.ts';
  import { onBoardKey } from './keys.ts';

  type Props = {
    pairing: Pairing;
    /** The round under which it is listed. */
    listedRound: number;
    /** What each player had before the round. */
    points: ReadonlyMap<number, number> | null;
    /** The Tab key stops at one row of the list, and the arrow keys move within it. */
    isTabStop: boolean;
    onfocus: () => void;
    /** Told of a result entered by key. Returns whether it has moved the focus itself. */
    onentered: () => boolean;
  };

  let { pairing, listedRound, points, isTabStop, onfocus, onentered }: Props = $props();

  const desk = useDesk();
  const result = $derived(boardResultOf(pairing));
  const names = $derived({ white: desk.nameOf(pairing.white), black: desk.nameOf(pairing.black) });
  const winner = $derived(
    result === '1-0' || result === '+-' ? 'white' : result === '0-1' || result === '-+' ? 'black' : null,
  );
  const status = $derived(isLive(pairing) ? pairing.game.status : null);
  const flags = $derived(flagsOf(desk, pairing, listedRound));
  const spoken = $derived(
    [
      status ? t(`desk-boards.status.${status}`) : result ? desk.describe(pairing, result) : t('desk-boards.noResult'),
      ...flags.map(({ text }) => text),
    ].join('. '),
  );
</script>

<li class={{ isDense: desk.isDense }}>
  <button
    data-pairing={pairing.id}
    data-open={isOpen(pairing) && !status && !isPostponed(pairing)}
    tabindex={isTabStop ? 0 : -1}
    data-board={pairing.board}
    onclick={() => (desk.dialog = { kind: 'board', id: pairing.id })}
    onkeydown={(event) => onBoardKey(event, desk, pairing, onentered)}
    {onfocus}
  >
    <span class="visually-hidden">
      {t('desk-boards.rowLabel', { board: pairing.board, white: names.white, black: names.black, state: spoken })}
    </span>
    <b class="board" aria-hidden="true">{pairing.board}</b>
    {#each COLORS as color (color)}
      <span class={['name', color, { won: winner === color }]} aria-hidden="true">
        <ColorDot {color} /><span class="text">
          {titledNameOf(desk, pairing[color]) || names[color]}{#if pairing.inMatch}
            <small class="muted">{teamNameAt(desk.view, pairing, pairing[color])}</small>{/if}
        </span>
        <PlayerFacts rating={byId(desk.players, pairing[color])?.rating} points={points?.get(pairing[color])} />
      </span>
    {/each}
    {#if status}
      <span class="result live {status}" aria-hidden="true">{t(`desk-boards.status.${status}`)}</span>
    {:else}
      <span class={['result', { open: !result }]} aria-hidden="true"><BoardSign {pairing} /></span>
    {/if}
    {#if flags.length > 0}
      <span class="row flags" aria-hidden="true">
        {#each flags as { text, tone } (text)}<span class={['badge', tone]}>{text}</span>{/each}
      </span>
    {/if}
  </button>
</li>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 3rem;
  }

  li + :global(li) {
    border-top: 1px solid var(--line);
  }

  button {
    position: relative;
    display: grid;
    grid-template: 'board white result' 'board black result' '. flags flags' / 2.25rem minmax(0, 1fr) 5.75rem;
    column-gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: 3rem;
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -3px;
    text-align: start;
    scroll-margin-block: 6rem;
  }

  .board {
    grid-area: board;
    color: var(--muted);
    font-size: 1.1rem;
    text-align: center;
  }

  .name {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    overflow-wrap: anywhere;
  }

  .text {
    flex: 1;
  }

  small {
    margin-inline-start: var(--space-2);
    font-weight: 500;
  }

  .white {
    grid-area: white;
  }

  .black {
    grid-area: black;
  }

  .won {
    font-weight: 850;
  }

  .result {
    display: grid;
    grid-area: result;
    place-content: center;
    height: 2rem;
    border-radius: var(--radius-small);
    background: var(--sunken);
    font-weight: 850;
  }

  .open {
    border: 2px dashed var(--line-strong);
    background: none;
  }

  .live {
    font-size: 0.85rem;
  }

  .playing {
    background: var(--good-soft);
    color: var(--good);
  }

  .paused {
    background: var(--warning-soft);
    color: var(--warning);
  }

  .flags {
    --gap: var(--space-1);

    grid-area: flags;
    margin-top: var(--space-1);
  }

  .badge {
    white-space: normal;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--primary-soft);
    }

    /* Also after a click, since the next key goes to this board. */
    button:focus {
      outline: 3px solid var(--focus);
    }
  }

  /* White stays on the side of White's score, in any language. */
  @media (width >= 40rem) {
    button {
      grid-template: 'board white result black' '. flags flags flags' / 2.25rem minmax(0, 1fr) 6rem minmax(0, 1fr);
      column-gap: var(--space-4);
      direction: ltr;
    }
  }

  @media (width >= 60rem) {
    button {
      grid-template: 'board white result black flags' / 2.25rem 17rem 6rem 17rem minmax(0, 1fr);
    }

    .flags {
      justify-content: end;
      margin: 0;
    }
  }

  /* Rows as low as this are for a mouse or the keys, and not for a finger. */
  @media (width >= 70rem) and (pointer: fine) {
    .isDense {
      break-inside: avoid;
      content-visibility: visible;
      font-size: 0.9rem;

      & button {
        grid-template: 'board white result black' '. flags flags flags' / 1.75rem minmax(0, 1fr) 4rem minmax(0, 1fr);
        column-gap: var(--space-2);
        min-height: 1.5rem;
        padding: 0 var(--space-1);
        border-radius: var(--radius-small);
      }

      & .board {
        font-size: inherit;
      }

      & .name {
        gap: var(--space-1);
      }

      & .text {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }

      & .result {
        height: auto;
        min-height: 1.25rem;
        line-height: 1.2;
      }

      & .live {
        font-size: 0.7rem;
      }

      & .flags {
        justify-content: start;
        font-size: 0.75rem;
      }
    }
  }
</style>
