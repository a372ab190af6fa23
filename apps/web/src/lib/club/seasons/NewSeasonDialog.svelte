<script lang="ts">
  import { isArena } from '#lib/formats/is-arena.ts';
  import { t } from '#lib/i18n/t.ts';
  import { sortPeople } from '#lib/roster/sort-people.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { localDay } from '#lib/ui/local-day.ts';
  import { SYSTEMS, TOURNAMENT_LIMITS, type Section } from '@pawnhall/tournament/tournament';
  import { useClub } from '../session.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();

  const club = useClub();
  const { groups } = $derived(club.view);
  const members = $derived(sortPeople(club.view.members.filter(({ hasLeft }) => !hasLeft)));
  let name = $state(t('club-season.usualName'));
  let system = $state<Section['system']>('round-robin');
  let chosenGroup = $state<number>();
  const group = $derived(chosenGroup ?? members[0]?.group ?? groups[0]!.id);
  /** Only where the director has said. Otherwise the group's members play. */
  let ticks = $state<Record<number, boolean>>({});
  const playing = $derived(members.filter((one) => ticks[one.id] ?? one.group === group).map(({ id }) => id));

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const answer = await club.send({ type: 'start-season', name, system, group, members: playing, date: localDay() });
    if (answer?.tournament) await club.openMeeting(answer.tournament);
  }
</script>

<Dialog title={t('club-season.new')} {onclose}>
  <form class="stack" onsubmit={start}>
    <label class="field">
      {t('desk-setup.name')}<input required maxlength={TOURNAMENT_LIMITS.nameLength} bind:value={name} />
    </label>
    <label class="field">
      {t('desk-setup.section.system')}
      <select bind:value={system}>
        {#each SYSTEMS.filter((system) => !isArena({ system })) as value (value)}<option {value}>
            {t(`desk-setup.formats.${value}`)}
          </option>{/each}
      </select>
    </label>
    {#if groups.length > 1}
      <label class="field">
        {t('club-season.group')}
        <select bind:value={() => group, (id) => (chosenGroup = id)}>
          {#each groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <details>
      <summary>{t('club-season.players', { count: playing.length })}</summary>
      {#each members as { id, name } (id)}
        <label class="check">
          <input type="checkbox" bind:checked={() => playing.includes(id), (isIn) => (ticks[id] = isIn)} />{name}
        </label>
      {/each}
    </details>
    <button class="button primary large">{t('club-season.start')}</button>
  </form>
</Dialog>
