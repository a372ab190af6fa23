<!-- @component Check-in: one field finds a player or adds one, and one tap ticks them. -->
<script lang="ts">
  import { sortPeople } from '#lib/roster/sort-people.ts';
  import { isSameName, matches, meantBy } from '#lib/tournament/names.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { TOURNAMENT_LIMITS, type PlayerView } from '@pawnhall/tournament/tournament';
  import { tick } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../LongList.svelte';
  import PlayerRow from './PlayerRow.svelte';

  const SHORT_LIST = 80;
  const MOST_NAMES = 20;

  const desk = useDesk();
  let typed = $state('');
  let finder: HTMLInputElement;
  const query = $derived(typed.trim());
  const sorted = $derived(sortPeople(desk.players.filter(({ isErased }) => !isErased)));
  const found = $derived(
    sorted.filter(({ name, details }) => matches(`${name} ${details?.school ?? ''} ${details?.fideId ?? ''}`, query)),
  );
  const expected = $derived(sorted.filter(({ attendance }) => attendance === 'expected').map(({ id }) => id));

  /** A name that is entered already, and is being added again to this section. */
  let asked = $state.raw<{ name: string; section: number } | null>(null);

  function clear(): void {
    asked = null;
    typed = '';
    void tick().then(() => finder?.focus());
  }

  function add(section: number): void {
    void desk.send(
      { type: 'add-players', entries: [{ name: query, section, attendance: 'present' }] },
      { done: t('desk-players.added', { count: 1, name: query }), isAgain: true },
    );
    clear();
  }

  function addIfNew(section: number): void {
    const name = [...sorted.map(({ name }) => name), ...desk.unsentNames].find((one) => isSameName(one, query));
    if (name === undefined) add(section);
    else asked = { name, section };
  }

  function checkIn({ id, name }: PlayerView): void {
    void desk.send(
      { type: 'set-attendance', players: [id], attendance: 'present' },
      { done: t('desk-players.checkedIn', { name }) },
    );
    clear();
  }

  /** Enter never adds anybody, since the name may just be mistyped. */
  function checkInMatch(event: SubmitEvent): void {
    event.preventDefault();
    if (!query) return;
    const player = meantBy(found, query);
    if (player) checkIn(player);
    else if (found.length > 0) toast(t('desk-players.severalMatch', { count: found.length }));
  }
</script>

<form class="row" onsubmit={checkInMatch}>
  <input
    bind:this={finder}
    bind:value={typed}
    type="search"
    maxlength={TOURNAMENT_LIMITS.nameLength}
    autocomplete="off"
    aria-label={desk.isDirector ? t('desk-players.findOrAdd') : t('desk-players.find')}
    placeholder={desk.isDirector ? t('desk-players.findOrAdd') : t('desk-players.find')}
  />
  {#if query && desk.isDirector}
    {#each desk.sections as { id } (id)}
      {const section = $derived(desk.sectionLabel(id))}
      <button type="button" class="button" onclick={() => addIfNew(id)}>
        {section ? t('desk-players.addTo', { name: query, section }) : t('desk-players.add', { name: query })}
      </button>
    {/each}
  {:else}
    {#if expected.length > 0 && (desk.progress.round === 0 || desk.settings.isSeason)}
      <button
        type="button"
        class="button"
        onclick={() =>
          desk.send(
            { type: 'set-attendance', players: expected, attendance: 'present' },
            { done: t('desk-players.allChecked') },
          )}
      >
        {t('desk-players.allIn')}
      </button>
    {/if}
    {#if desk.isDirector}
      <button type="button" class="button" onclick={() => (desk.dialog = { kind: 'add-players' })}>
        {t('desk-players.addList')}
      </button>
    {/if}
  {/if}
</form>

{#if asked}
  {const { name, section } = $derived(asked)}
  {const same = $derived(
    meantBy(
      sorted.filter((player) => isSameName(player.name, query)),
      query,
    ),
  )}
  <Dialog title={t('desk-players.namesake.title', { name })} onclose={() => (asked = null)}>
    <p>{t('desk-players.namesake.text')}</p>
    {#snippet actions()}
      {#if same && same.attendance !== 'present'}
        <button class="button primary" onclick={() => checkIn(same)}>{t('desk-players.namesake.checkIn')}</button>
      {:else}
        <button class="button primary" onclick={same ? clear : () => (asked = null)}>
          {t('desk-players.namesake.same')}
        </button>
      {/if}
      <button class="button" onclick={() => add(section)}>{t('desk-players.namesake.other')}</button>
    {/snippet}
  </Dialog>
{/if}

{#if desk.isOffline && desk.unsentNames.length > 0}
  <p class="note warning">{t('desk-players.unsent', { names: formatList(desk.unsentNames, MOST_NAMES) })}</p>
{/if}
{#if query && found.length === 0}<p class="muted" role="status">{t('desk-players.noMatch')}</p>{/if}
{#each desk.sections as { id } (id)}
  {const members = $derived(found.filter(({ section }) => section === id))}
  {const label = $derived(desk.sectionLabel(id))}
  {#if members.length > 0}
    {#if label}<h3>{label}</h3>{/if}
    <ul class={['card', { short: sorted.length <= SHORT_LIST }]} aria-label={label ?? t('desk-players.list')}>
      <LongList items={members} keyOf={({ id }) => id}>
        {#snippet children(player)}<PlayerRow {player} />{/snippet}
      </LongList>
    </ul>
  {/if}
{/each}

<style>
  input {
    flex: 100 1 16rem;
  }

  .button {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }

  ul {
    margin: 0;
    padding: var(--space-2);
    list-style: none;
  }

  /* Two columns show more at once, but a long list would have to be read down one and then down the other. */
  .short {
    columns: 22rem;
    column-gap: var(--space-5);
    column-rule: 1px solid var(--line);
  }
</style>
