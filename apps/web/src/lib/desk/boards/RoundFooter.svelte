<!-- @component Below a round's boards: who has none, how the round was paired, and the way to take it back. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { currentRound, freePlayers, holdsResult, isInOpenSession } from '@pawnhall/tournament/tournament';
  import type { Round, RoundSheet, Section, SittingOut } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { describeMethod } from '../draft/describe-pairing.ts';

  const REASONS: readonly SittingOut['why'][] = ['pairing', 'full', 'half', 'zero', 'absent'];
  const MOST_NAMES = 30;

  let { section, round, sheet }: { section: Section; round: Round; sheet: RoundSheet } = $props();

  const desk = useDesk();
  const isUnplayed = $derived(!sheet.pairings.some((pairing) => holdsResult(desk.view, pairing)));
  const mayUnpair = $derived(desk.isDirector && isUnplayed && currentRound(desk.view, section.id)?.id === round.id);
  const free = $derived(isInOpenSession(desk.view, section.id) ? freePlayers(desk.view, section) : []);
  let isAsking = $state(false);

  function unpair(): void {
    isAsking = false;
    void desk.send(
      { type: 'unpair', sections: [section.id], round: round.number },
      { done: t('desk-boards.unpaired', { round: round.number }) },
    );
  }
</script>

<div class="row spread">
  <div>
    {#each REASONS as reason (reason)}
      {const names = $derived(
        sheet.sittingOut.filter(({ why }) => why === reason).map(({ player }) => desk.nameOf(player)),
      )}
      {#if names.length > 0 && !(section.teamPlay && reason === 'absent')}<p>
          <b>{t(`desk-boards.sittingOut.${reason}`)}</b>
          {formatList(names, MOST_NAMES)}
        </p>{/if}
    {/each}
    {#if round.teamByes?.length}
      <p>
        <b>{t('desk-boards.sittingOut.pairing')}</b>
        {formatList(round.teamByes.map((id) => teamName(desk.view, id)))}
      </p>
    {/if}
    {#if free.length > 0}<p><b>{t('desk-boards.free')}</b> {formatList(free.map(desk.nameOf), MOST_NAMES)}</p>{/if}
    <p class="muted small">{describeMethod(section, round.departures)}</p>
  </div>
  {#if mayUnpair}<button class="button" onclick={() => (isAsking = true)}>
      {t('desk-boards.unpair', { round: round.number })}
    </button>{/if}
</div>

{#if isAsking}
  <Confirm
    title={t('desk-boards.unpairTitle', { round: round.number })}
    confirmLabel={t('desk-boards.unpair', { round: round.number })}
    onconfirm={unpair}
    oncancel={() => (isAsking = false)}
  >
    <p>{t('desk-boards.unpairHint')}</p>
  </Confirm>
{/if}
