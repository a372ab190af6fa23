<!-- @component What the open list would change about the players who are entered. Where it is unsure, the director chooses. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import { editFromList, type EnteredPlayer, type ListMatch } from '@pawnhall/tournament/rating-list';
  import type { PlayerEdit } from '@pawnhall/tournament/tournament';
  import { SvelteMap } from 'svelte/reactivity';
  import { chosenRatingOf, describeListed } from './describe.ts';
  import { openList } from './open-list.svelte.ts';

  const NOBODY = -1;
  const MOST_NAMES = 20;

  const desk = useDesk();
  let matched = $state.raw<readonly (ListMatch & { player: EnteredPlayer })[] | null>(null);
  /** By player, the index of the candidate that the director has chosen. */
  const choices = new SvelteMap<number, number>();

  $effect(() => {
    let isWanted = true;
    const players = desk.players.flatMap(({ id, details, rating, kFactor }) =>
      details ? { id, details, rating, kFactor } : [],
    );
    void openList.ask('match', players).then((matches) => {
      if (isWanted) matched = matches.map((match, index) => ({ ...match, player: players[index]! }));
    });
    return () => (isWanted = false);
  });

  const rows = $derived(
    (matched ?? []).map((match) => {
      const choice = choices.get(match.player.id) ?? (match.doubt ? NOBODY : 0);
      const edits = match.candidates.map((listed) => editFromList(match.player, listed, chosenRatingOf(listed)));
      return { ...match, choice, edit: edits[choice] ?? null, hasNews: edits.some(Boolean) };
    }),
  );
  const edits = $derived(rows.flatMap(({ edit }) => edit ?? []));
  const unlisted = $derived(rows.filter(({ candidates }) => candidates.length === 0));

  function describeEdit({ rating: was }: EnteredPlayer, { rating, kFactor, details = {} }: PlayerEdit): string {
    const { title, federation, fideId, born, sex, lastName } = details;
    return [
      rating && t('rating-list.ratingChange', { from: `${was ?? t('prizes.unrated')}`, to: `${rating}` }),
      ...[title, federation, born, fideId && t('person.fideIdIs', { id: fideId })],
      sex && t(sex === 'w' ? 'person.sex.w' : 'person.sex.m'),
      kFactor && t('rating-list.kFactor', { k: kFactor }),
      lastName && t('rating-list.lastName', { lastName }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  async function apply(): Promise<void> {
    const done = t('rating-list.updated', { count: edits.length });
    if (await desk.send({ type: 'edit-players', edits }, { done })) choices.clear();
  }
</script>

<section class="card stack">
  <h3>{t('rating-list.updates')}</h3>
  {#if !matched}
    <Loading />
  {:else}
    {#if edits.length > 0}
      <button class="button primary" onclick={apply}>{t('rating-list.update', { count: edits.length })}</button>
      {#if desk.progress.round > 0}<p class="note warning">{t('rating-list.hasBegun')}</p>{/if}
    {:else if !rows.some(({ hasNews }) => hasNews)}
      <p role="status">{t('rating-list.nothingNew')}</p>
    {/if}
    {#each rows.filter(({ hasNews }) => hasNews) as { player, candidates, doubt, choice, edit } (player.id)}
      <div>
        {#if doubt}
          <label class="field">
            {t(`rating-list.doubts.${doubt}`, { name: player.details.name })}
            <select bind:value={() => choice, (index) => choices.set(player.id, index)}>
              <option value={NOBODY}>{t('rating-list.leave')}</option>
              {#each candidates as listed, index (index)}<option value={index}>
                  {listed.name} · {describeListed(listed)}
                </option>{/each}
            </select>
          </label>
        {:else}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => choice === 0, (isTaken) => choices.set(player.id, isTaken ? 0 : NOBODY)}
            />
            <span>
              <b>{player.details.name}</b>
              {#if edit}<small class="muted">{describeEdit(player, edit)}</small>{/if}
            </span>
          </label>
        {/if}
      </div>
    {/each}
    {#if unlisted.length > 0}
      <p class="muted">
        {t('rating-list.unlisted', {
          names: formatList(
            unlisted.map(({ player }) => player.details.name),
            MOST_NAMES,
          ),
        })}
      </p>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }

  select {
    width: 100%;
  }
</style>
