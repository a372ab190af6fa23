<!-- @component Says why a written move cannot be played, and offers the likeliest corrections. -->
<script lang="ts">
  import { withOwnLetters } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import { typedMoveErrorText } from '#lib/i18n/typed-moves.ts';
  import type { Color } from '@pawnhall/engine';
  import { repairsFor, type Reading, type Repair } from '@pawnhall/tournament/club';

  type Props = { text: string; reading: Reading; onrepair: (repair: Repair) => void };

  let { text, reading, onrepair }: Props = $props();

  const repairs = $derived(repairsFor(reading).map((repair) => ({ ...repair, san: withOwnLetters(repair.san) })));
  const stuck = $derived(reading.written[reading.moves.length]);

  function moveAt(ply: number): { number: number; color: Color } {
    const { fullmoves, turn } = reading.moves[ply]?.before ?? reading.position;
    return { number: fullmoves, color: turn };
  }
</script>

<p class="note warning">
  <strong>{t('scoresheet.misfit', moveAt(reading.moves.length))}</strong>
  {reading.misfit && stuck && typedMoveErrorText(reading.misfit, text.slice(stuck.from, stuck.to))}
</p>
<div class="stack repairs">
  {#if repairs.length > 0}<strong>{t('scoresheet.suggestions')}</strong>{/if}
  {#each repairs as repair, index (index)}
    <button class="button" onclick={() => onrepair(repair)}>
      {t(`scoresheet.repair.${repair.kind}`, { san: repair.san, ...moveAt(repair.ply) })}
      <span class="muted small">
        {repair.fitsAll ? t('scoresheet.thenAllFit') : t('scoresheet.thenMoreFit', { count: repair.gain })}
      </span>
    </button>
  {/each}
  <p class="muted small">{t('scoresheet.playIt')}</p>
</div>

<style>
  .repairs {
    --gap: var(--space-2);
  }

  .button {
    flex-direction: column;
    gap: 0;
    align-items: start;
    text-align: start;
  }
</style>
