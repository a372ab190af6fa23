<!-- @component Each section's teams in board order, those who are in none, and a field for a new team. -->
<script lang="ts">
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nextLineupOf, seededTeams, teamPlayOf, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  const MOST_NAMES = 20;

  const desk = useDesk();
  const members = $derived(new Set(desk.view.teams.flatMap(({ players }) => players)));

  async function add(event: SubmitEvent & { currentTarget: HTMLFormElement }, section: number): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const name = form.querySelector('input')!.value.trim();
    if (name && (await desk.send({ type: 'add-team', section, name }, { done: t('teams.desk.added', { name }) })))
      form.reset();
  }
</script>

{#each desk.sections.filter(teamPlayOf) as section (section.id)}
  {const label = $derived(desk.sectionLabel(section.id))}
  {const alone = $derived(
    desk.players.filter((one) => one.section === section.id && !one.isErased && !members.has(one.id)),
  )}
  {#if label}<h3>{label}</h3>{/if}
  {#if alone.length > 0}
    <p class="note warning">
      {t('teams.desk.alone', {
        names: formatList(
          alone.map(({ name }) => name),
          MOST_NAMES,
        ),
      })}
    </p>
  {/if}
  <ul class="grid">
    {#each seededTeams(desk.view, section) as team (team.id)}
      {const lineup = $derived(nextLineupOf(desk.view, team, section.teamPlay!.boards))}
      <li class="card stack">
        <div class="row spread">
          <b>
            {team.name}
            {#if team.isWithdrawn}<span class="badge">{t('desk-players.withdrawn')}</span>{/if}
          </b>
          <button
            class="button"
            aria-label={t('teams.desk.changeNamed', { name: team.name })}
            onclick={() => (desk.dialog = { kind: 'team', id: team.id })}
          >
            {t('teams.desk.change')}
          </button>
        </div>
        <ol>
          {#each team.players as player (player)}
            <li>
              {desk.nameOf(player)}
              {#if !lineup.includes(player) && !team.isWithdrawn}<small class="muted">
                  {t('teams.desk.reserve')}
                </small>{/if}
            </li>
          {/each}
        </ol>
        {#if lineup.includes(null) && !team.isWithdrawn}
          <p class="note warning small">
            {t('teams.desk.short', { count: lineup.filter((id) => id === null).length })}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  <form class="row" onsubmit={(event) => add(event, section.id)}>
    <input
      required
      maxlength={TOURNAMENT_LIMITS.nameLength}
      aria-label={t('teams.desk.newName')}
      placeholder={t('teams.desk.newName')}
    />
    <button class="button">{t('teams.desk.add')}</button>
  </form>
{/each}

<style>
  .card {
    --gap: var(--space-2);

    padding: var(--space-3) var(--space-4);
  }

  .spread {
    flex-wrap: nowrap;
    overflow-wrap: anywhere;
  }

  .button {
    flex: none;
  }

  ol {
    margin: 0;
    padding-inline-start: var(--space-5);
    list-style: decimal;
  }

  input {
    flex: 0 1 16rem;
    min-width: 0;
  }
</style>
