<!-- @component Those who have signed up and are not entered yet. Declining loses nothing, and erasing asks first. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { formatList, formatTime } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { isSameName } from '#lib/tournament/names.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import { signUpName, type SignUp } from '@pawnhall/tournament/tournament';

  const desk = useDesk();
  const waiting = $derived(desk.view.signUps.filter(({ isDeclined }) => !isDeclined));
  const declined = $derived(desk.view.signUps.filter(({ isDeclined }) => isDeclined));
  const repeats = $derived(new Set(waiting.filter(isRepeat)));
  const fresh = $derived(waiting.filter((one) => !repeats.has(one)));
  let erasing = $state.raw<readonly SignUp[] | null>(null);

  /** Two FIDE ids tell namesakes apart, and one id tells that two spellings are one player. */
  function isRepeat(signUp: SignUp, index: number): boolean {
    const others = [
      ...desk.players.flatMap(({ details }) => details ?? []),
      ...waiting.slice(0, index).map((one) => ({ name: signUpName(one), fideId: one.fideId })),
    ];
    return others.some(({ name, fideId }) =>
      fideId && signUp.fideId ? fideId === signUp.fideId : isSameName(name, signUpName(signUp)),
    );
  }

  function answer(chosen: readonly SignUp[], given: 'approve' | 'decline' | 'erase'): void {
    const done =
      given === 'approve' ? t('desk-players.added', { count: chosen.length, name: signUpName(chosen[0]!) }) : undefined;
    void desk.send({ type: 'answer-sign-ups', signUps: chosen.map(({ id }) => id), answer: given }, { done });
    erasing = null;
  }

  function factsOf({ section, rating, fideId, halfByes, atMs }: SignUp): string {
    const byes =
      halfByes.length > 0 &&
      t('arbiter.signUp.byes', { count: halfByes.length, rounds: formatList(halfByes.map(String)) });
    return [desk.sectionLabel(section), rating, fideId && t('person.fideIdIs', { id: fideId }), byes, formatTime(atMs)]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet rows(signUps: readonly SignUp[])}
  <ul>
    {#each signUps as one (one.id)}
      {const name = $derived(signUpName(one))}
      <li class="row">
        <p>
          <b>{name}</b>
          {#if repeats.has(one)}<span class="badge warning">{t('arbiter.signUp.repeat')}</span>{/if}
          <small class="muted">{factsOf(one)}</small>
        </p>
        <button
          class="button"
          aria-label={t('arbiter.signUp.approveOne', { name })}
          onclick={() => answer([one], 'approve')}
        >
          {t('arbiter.signUp.approve')}
        </button>
        {#if one.isDeclined}
          <button
            class="button quiet"
            aria-label={t('arbiter.signUp.eraseOne', { name })}
            onclick={() => (erasing = [one])}
          >
            {t('arbiter.signUp.erase')}
          </button>
        {:else}
          <button
            class="button quiet"
            aria-label={t('arbiter.signUp.declineOne', { name })}
            onclick={() => answer([one], 'decline')}
          >
            {t('arbiter.signUp.decline')}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if desk.view.signUps.length > 0}
  <section class="card stack">
    <h3>{t('arbiter.signUp.waiting', { count: waiting.length })}</h3>
    {#if waiting.length > 1}
      <div class="row">
        {#if fresh.length > 0}
          <button class="button primary" onclick={() => answer(fresh, 'approve')}>
            {t(repeats.size > 0 ? 'arbiter.signUp.approveNew' : 'arbiter.signUp.approveAll', { count: fresh.length })}
          </button>
        {/if}
        <button class="button" onclick={() => answer(waiting, 'decline')}>{t('arbiter.signUp.declineAll')}</button>
      </div>
    {/if}
    {#if waiting.length > 0}{@render rows(waiting)}{/if}
    {#if declined.length > 0}
      <details>
        <summary>{t('arbiter.signUp.declined', { count: declined.length })}</summary>
        {@render rows(declined)}
        {#if declined.length > 1}<button class="button" onclick={() => (erasing = declined)}>
            {t('arbiter.signUp.eraseAll')}
          </button>{/if}
      </details>
    {/if}
  </section>
{/if}

{#if erasing}
  <Confirm
    title={t('arbiter.signUp.eraseOne', { name: formatList(erasing.map(signUpName), 3) })}
    confirmLabel={t('arbiter.signUp.erase')}
    onconfirm={() => answer(erasing!, 'erase')}
    oncancel={() => (erasing = null)}
  >
    <p>{t('arbiter.signUp.eraseWarning')}</p>
  </Confirm>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  p {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
