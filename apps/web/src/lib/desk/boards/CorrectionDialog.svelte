<!-- @component Names the later games that a new result takes out of a knockout, before it is entered. -->
<script lang="ts">
  import { stageOf } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { describeBoardResult } from '#lib/standings/describe.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import { boardsOvertakenBy, type BoardResult, type Pairing } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  let { pairing, result }: { pairing: Pairing; result: BoardResult | null } = $props();

  const desk = useDesk();

  function correct(): void {
    void desk.setResult(pairing, result, { isConfirmed: true });
    desk.close();
  }
</script>

<Confirm
  title={t('desk-boards.correction.title')}
  confirmLabel={t('desk-boards.correction.confirm')}
  onconfirm={correct}
  oncancel={desk.close}
>
  <p>{t('desk-boards.correction.text')}</p>
  <ul>
    {#each boardsOvertakenBy(desk.view, pairing, result) as later (later.id)}
      <li>
        {t('desk-boards.correction.game', {
          stage: stageOf(desk.view, later),
          white: desk.nameOf(later.white),
          black: desk.nameOf(later.black),
          result: describeBoardResult(desk.view, later) ?? t('desk-boards.noResult'),
        })}
      </li>
    {/each}
  </ul>
</Confirm>
