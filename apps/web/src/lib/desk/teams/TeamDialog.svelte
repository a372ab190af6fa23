<!-- @component One team: its name and board order, its next line-up, its captain's link, and leaving. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { sortPeople } from '#lib/roster/sort-people.ts';
  import LineupForm from '#lib/teams/LineupForm.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import {
    byId,
    currentRound,
    nextLineupOf,
    teamOf,
    TOURNAMENT_LIMITS,
    type Lineup,
    type Team,
  } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import CaptainLink from './CaptainLink.svelte';

  let { team }: { team: Team } = $props();

  const desk = useDesk();
  const section = $derived(byId(desk.sections, team.section)!);
  const players = $derived(team.players.map((id) => ({ id, name: desk.nameOf(id) })));
  const others = $derived(
    sortPeople(
      desk.players.filter((one) => one.section === team.section && !one.isErased && !team.players.includes(one.id)),
    ),
  );
  const hasPlayed = $derived(!!currentRound(desk.view, section.id) && section.teamOrder.includes(team.id));

  function edit(change: Partial<Pick<Team, 'name' | 'players' | 'isWithdrawn'>>): void {
    void desk.send({ type: 'edit-team', team: team.id, ...change }, { done: t('desk-setup.saved') });
  }

  function add({ currentTarget: select }: Event & { currentTarget: HTMLSelectElement }): void {
    edit({ players: [...team.players, Number(select.value)] });
    select.value = '';
  }

  function setLineup(lineup: Lineup | null): void {
    void desk.send({ type: 'set-lineup', team: team.id, lineup }, { done: t('teams.lineup.saved') });
  }

  function remove(): void {
    void desk.send({ type: 'remove-team', team: team.id }, { done: t('teams.desk.removed', { name: team.name }) });
    desk.close();
  }
</script>

<Dialog title={team.name} onclose={desk.close}>
  <fieldset>
    <legend>{t('teams.desk.order')}</legend>
    {#each players as { id, name }, index (id)}
      <div class="player">
        <span>{index + 1}. {name}</span>
        {#if index > 0}
          <button
            class="button quiet icon"
            aria-label={t('desk-setup.tiebreaks.up', { name })}
            onclick={() => edit({ players: team.players.toSpliced(index - 1, 2, id, team.players[index - 1]!) })}
          >
            <ChevronUp />
          </button>
        {/if}
        <button
          class="button quiet icon"
          aria-label={t('teams.desk.takeOut', { name })}
          onclick={() => edit({ players: team.players.toSpliced(index, 1) })}
        >
          <X />
        </button>
      </div>
    {/each}
  </fieldset>
  {#if others.length > 0}
    <select aria-label={t('teams.desk.addPlayer')} onchange={add}>
      <option value="">{t('teams.desk.addPlayer')}</option>
      {#each others as { id, name } (id)}
        <option value={id}>{[name, teamOf(desk.view, id)?.name].filter(Boolean).join(' · ')}</option>
      {/each}
    </select>
  {/if}
  <div>
    <details>
      <summary>{t('teams.desk.lineup')}</summary>
      <div class="stack">
        <LineupForm
          label={t('teams.lineup.next')}
          {players}
          lineup={nextLineupOf(desk.view, team, section.teamPlay?.boards ?? 0)}
          onsave={setLineup}
        />
        {#if team.lineup}<button class="button" onclick={() => setLineup(null)}>
            {t('teams.desk.usualLineup')}
          </button>{/if}
      </div>
    </details>
    <details>
      <summary>{t('teams.captain.link')}</summary>
      <div class="stack"><CaptainLink team={team.id} /></div>
    </details>
    <details>
      <summary>{t('teams.desk.more')}</summary>
      <div class="stack">
        <label class="field">
          {t('teams.desk.name')}
          <input
            required
            value={team.name}
            maxlength={TOURNAMENT_LIMITS.nameLength}
            onchange={({ currentTarget }) => currentTarget.reportValidity() && edit({ name: currentTarget.value })}
          />
        </label>
        {#if hasPlayed || team.isWithdrawn}
          <button class="button" onclick={() => edit({ isWithdrawn: !team.isWithdrawn })}>
            {team.isWithdrawn ? t('teams.desk.comeBack') : t('teams.desk.withdraw')}
          </button>
        {:else}
          <button class="button" onclick={remove}>{t('teams.desk.remove')}</button>
        {/if}
      </div>
    </details>
  </div>
</Dialog>

<style>
  .player {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
