<!-- @component What the sign-up link opens: the form, and who has entered if the director shows that. -->
<script lang="ts">
  import { formatDay, formatTime } from '#lib/i18n/format.ts';
  import { refusalText } from '#lib/i18n/refusals.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import type { Answer } from '@pawnhall/protocol';
  import { parseCode, readSignUpPage } from '@pawnhall/protocol/tournament';
  import type { SignUpPage } from '@pawnhall/tournament/tournament';
  import { onMount, untrack } from 'svelte';
  import SignUpForm from './SignUpForm.svelte';

  let props: { code: string } = $props();

  const code = untrack(() => parseCode(props.code));
  let answer = $state.raw<Answer<SignUpPage> | null>(null);
  let sentName = $state<string | null>(null);

  async function load(): Promise<void> {
    const latest = code ? await readSignUpPage(code) : null;
    // A page that has been shown stays, since it may be saying that the form has arrived.
    if (latest?.ok || !answer?.ok) answer = latest;
  }

  onMount(load);
</script>

{#if !code || (answer?.ok === false && answer.error.code === 'unknown-code')}
  <Problem title={t('sign-up.missing.title')} text={t('sign-up.missing.text')} />
{:else if !answer}
  <Page><Loading /></Page>
{:else if !answer.ok}
  <Problem title={t('ui.pageFailed.title')} text={refusalText(answer.error)} onretry={load} />
{:else}
  {const page = $derived(answer.value)}
  <Page title={page.name} width="narrow">
    <div>
      <h1>{page.name}</h1>
      <p class="muted">{[page.organizer, formatDay(page.date)].filter(Boolean).join(' · ')}</p>
    </div>
    {#if sentName !== null}
      <div class="note good stack" role="status">
        <p><b>{t('sign-up.sent', { name: sentName })}</b> {t(page.entries ? 'sign-up.waitForList' : 'sign-up.wait')}</p>
        <button class="button" onclick={() => (sentName = null)}>{t('sign-up.another')}</button>
      </div>
    {:else if page.whyNot}
      <p class="note warning">{t(`refusals.${page.whyNot}`)}</p>
    {:else}
      <p>
        <b>{t('sign-up.invitation')}</b>
        {#if page.placesLeft !== null}{t('sign-up.placesLeft', { count: page.placesLeft })}{/if}
        {#if page.closesAtMs !== null}{t('sign-up.closes', { time: formatTime(page.closesAtMs) })}{/if}
      </p>
      <SignUpForm
        {code}
        {page}
        onsent={(name) => {
          sentName = name;
          void load();
        }}
      />
    {/if}
    {#each page.entries ? page.sections : [] as section (section.id)}
      {const entries = $derived(page.entries!.filter((entry) => entry.section === section.id))}
      <h2>
        {t('sign-up.entries', {
          section: page.sections.length > 1 ? sectionName(section) : t('sign-up.entered'),
          count: entries.length,
        })}
      </h2>
      {#if entries.length > 0}
        <table>
          <thead>
            <tr>
              <th scope="col">{t('sign-up.name')}</th><th scope="col" class="number">{t('sign-up.ratingColumn')}</th>
            </tr>
          </thead>
          <tbody>
            {#each entries as { name, title, federation, rating } (name)}
              <tr><td>{title} {name} <small class="muted">{federation}</small></td><td class="number">{rating}</td></tr>
            {/each}
          </tbody>
        </table>
      {/if}
    {/each}
  </Page>
{/if}
