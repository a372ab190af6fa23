<!-- @component The house rules, large enough for a projector or the wall. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import { CLUB_LIMITS } from '@pawnhall/tournament/club';
  import { useClub } from '../session.svelte.ts';
  import { configure } from '../settings/configure.ts';
  import Toolbar from '../Toolbar.svelte';
  import { BLANK, filledRules } from './house-rules.ts';
  import RuleList from './RuleList.svelte';
  import RulesDialog from './RulesDialog.svelte';

  const club = useClub();
  const { settings } = $derived(club.view);
  const hasRules = $derived(filledRules(settings.houseRules).length > 0 || settings.isRecording);
  let isEditing = $state(false);
  let title = $state('');

  function fillIn(event: SubmitEvent): void {
    event.preventDefault();
    const filled = settings.houseRules.map((rule) => rule.split(BLANK).join(title.trim()));
    const houseRules = filled.map((rule) => rule.slice(0, CLUB_LIMITS.houseRuleLength));
    void club.send({ type: 'configure', settings: { houseRules } });
  }
</script>

<Toolbar>
  {#if hasRules}<button class="button" onclick={() => print()}><Printer />{t('club.print')}</button>{/if}
  {#if club.isDirector}<button class="button" onclick={() => (isEditing = true)}>
      <Pencil />{t('club-rules.edit')}
    </button>{/if}
</Toolbar>

{#if club.isDirector && settings.houseRules.some((rule) => rule.includes(BLANK))}
  <form class="note row no-print" onsubmit={fillIn}>
    <label class="field">
      {t('club-rules.blank', settings)}<input bind:value={title} required maxlength="60" />
    </label>
    <button class="button primary">{t('club-rules.fillIn')}</button>
    <button
      type="button"
      class="button"
      onclick={() => configure(club, { houseRules: filledRules(settings.houseRules) })}
    >
      {t('club-rules.leaveOut')}
    </button>
    <p class="small" style:flex-basis="100%">{t('club-rules.blankHint')}</p>
  </form>
{/if}

<article class="card stack">
  <header>
    <p class="print-only">{settings.name}</p>
    <h2>{t('club-rules.title')}</h2>
  </header>
  {#if hasRules}<RuleList {settings} />{:else}<p class="muted">{t('club-rules.none')}</p>{/if}
</article>

{#if isEditing}<RulesDialog onclose={() => (isEditing = false)} />{/if}

<style>
  form {
    flex-wrap: nowrap;
    align-items: end;

    & .button {
      flex: none;
    }
  }

  article {
    --rule-size: clamp(1.05rem, 0.8rem + 1vw, 1.5rem);
    --gap: var(--space-5);

    @media print {
      --rule-size: 19pt;

      padding: 6mm;
    }
  }

  header {
    font-size: var(--rule-size);
    font-weight: 750;
  }

  h2 {
    font-size: 1.7em;
  }
</style>
