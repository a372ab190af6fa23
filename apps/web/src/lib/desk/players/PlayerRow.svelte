<script lang="ts">
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { fideFactsOf } from '#lib/roster/further-details.ts';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Tablet from '@lucide/svelte/icons/tablet';
  import { byId, formatOf, teamPlayOf, type PlayerView } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  let { player }: { player: PlayerView } = $props();

  const desk = useDesk();
  const round = $derived(desk.progress.round);
  const earlierNames = $derived(
    player.isClaimed ? desk.presence.find((one) => one.player === player.id)?.earlierNames : undefined,
  );
  const facts = $derived(
    [
      player.rating,
      ...fideFactsOf(player.details),
      player.details?.school,
      player.details?.ageGroup,
      player.fixedBoard && t('desk-players.table', { board: player.fixedBoard }),
      earlierNames &&
        t('desk-players.device.earlier', { names: formatList(earlierNames.map((id) => desk.nameOf(id))) }),
      ...player.byes.filter((bye) => bye.round > round).map((bye) => t('desk-players.byeIn', { round: bye.round })),
    ].filter(Boolean),
  );

  function tick(isHere: boolean): void {
    // In these, people come and go all the time.
    const section = byId(desk.sections, player.section)!;
    const mayComeBack = desk.settings.isSeason || formatOf(section).allows.breaks || teamPlayOf(section);
    const away = round > 0 && !mayComeBack ? 'withdrawn' : 'expected';
    const done = isHere || away === 'expected' ? undefined : t('desk-players.dialog.withdrawn', { name: player.name });
    void desk.send({ type: 'set-attendance', players: [player.id], attendance: isHere ? 'present' : away }, { done });
  }
</script>

<li>
  <label class="check">
    <input type="checkbox" bind:checked={() => player.attendance === 'present', tick} />
    <span>
      <b>{player.name}</b>
      {#if player.attendance === 'withdrawn'}<span class="badge">{t('desk-players.withdrawn')}</span>{/if}
      <small class="muted">{facts.join(' · ')}</small>
    </span>
  </label>
  {#if player.isClaimed}
    <button
      class="button quiet free"
      aria-label={t('desk-players.freeName', { name: player.name })}
      title={t('desk-players.freeName', { name: player.name })}
      onclick={() =>
        desk.send(
          { type: 'free-name', player: player.id },
          { done: t('desk-boards.dialog.freed', { name: player.name }) },
        )}
    >
      <Tablet />{t('desk-players.free')}
    </button>
  {/if}
  {#if desk.isDirector}
    <button
      class="button quiet icon"
      aria-label={t('desk-players.more', { name: player.name })}
      onclick={() => (desk.dialog = { kind: 'player', id: player.id })}
    >
      <Ellipsis />
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-inline-start: var(--space-2);
    border-radius: var(--radius);
    break-inside: avoid;
  }

  :global(:not(.short)) > li {
    content-visibility: auto;
    contain-intrinsic-size: auto 3rem;
  }

  label {
    flex: 1;
    min-width: 0;
    min-height: 3rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  b {
    margin-inline-end: var(--space-1);
    font-weight: 700;
  }

  .button {
    color: var(--muted);
    outline-offset: -3px;
  }

  .free {
    font-size: 0.8rem;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  @media (hover: hover) {
    li:hover {
      background: var(--primary-soft);
    }
  }
</style>
