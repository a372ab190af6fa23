<!-- @component One slip for each board, twelve to a page, to be cut apart. -->
<script lang="ts">
  import { stageOf } from '#lib/formats/describe.ts';
  import { colorName } from '#lib/i18n/board.ts';
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import type { SectionRound } from '#lib/tournament/round-lists.ts';
  import { COLORS } from '@pawnhall/engine';
  import { formatOf, isOpen, type TournamentView } from '@pawnhall/tournament/tournament';
  import './paper.css';

  let { view, rounds }: { view: TournamentView; rounds: readonly SectionRound[] } = $props();
  const { name, organizer, date } = $derived(view.settings);
  const pairings = $derived(
    rounds
      .flatMap(({ section, pairings }) => (formatOf(section).isRolling ? pairings.filter(isOpen) : pairings))
      .sort((a, b) => a.board - b.board),
  );
</script>

<article class="paper">
  <ul>
    {#each pairings as pairing (pairing.id)}
      <li>
        <p class="line head">
          <strong>{t('sheets.boardNumber', { board: pairing.board })}</strong>
          <span class="strong">{stageOf(view, pairing)}</span>
        </p>
        <p class="line small-print">
          <span class="tournament">{name.includes(organizer) ? name : `${organizer} · ${name}`}</span>
          <span>{formatDay(date)}</span>
        </p>
        {#each COLORS as color (color)}
          <p class="line">
            <span class="small-print color">{colorName(color)}</span>
            <span class="name strong">{nameOf(view, pairing[color])}</span>
            <span class="small-print">{t('sheets.slip.won')}</span><span class="box"></span>
          </p>
        {/each}
        <p class="line">
          <span class="blank">{t('sheets.slip.sign')}</span>
          <span class="small-print">{t('sheets.slip.draw')}</span><span class="box"></span>
        </p>
      </li>
    {/each}
  </ul>
</article>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 42mm;
    padding: 3mm 5mm 3.5mm;
    border-bottom: 0.2mm dashed #777;
    break-inside: avoid;
  }

  li:nth-child(odd) {
    border-inline-end: 0.2mm dashed #777;
  }

  .line {
    display: flex;
    gap: 2mm;
    align-items: center;
    justify-content: space-between;
    white-space: nowrap;
  }

  .head {
    align-items: baseline;
    margin-bottom: -2mm;
  }

  strong {
    font-size: 14pt;
  }

  .small-print {
    font-size: 8.5pt;
  }

  .tournament {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .color {
    flex: none;
    width: 9mm;
  }

  .name {
    flex: 1;
    min-width: 0;
    line-height: 1;
    white-space: normal;
  }

  .blank {
    flex: 1;
    height: 6.5mm;
  }
</style>
