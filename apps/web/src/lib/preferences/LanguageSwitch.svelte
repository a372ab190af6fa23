<script lang="ts">
  import { LANGUAGE } from '#lib/i18n/language.ts';
  import { LANGUAGES } from '#lib/i18n/languages.ts';
  import { t } from '#lib/i18n/t.ts';
  import { switchLanguage } from './language-choice.ts';

  let problem = $state('');

  async function choose(code: string): Promise<void> {
    const reason = code === LANGUAGE.code ? null : await switchLanguage(code);
    problem = reason ? t(`preferences.languageProblem.${reason}`) : '';
  }
</script>

<!-- Buttons and not radio buttons, since an arrow key would reload the page at each step. -->
<fieldset>
  <legend>{t('preferences.language')}</legend>
  <div class="row">
    {#each LANGUAGES as { code, name } (code)}
      {const isCurrent = $derived(code === LANGUAGE.code)}
      <button
        class={['button', { primary: isCurrent }]}
        lang={code}
        aria-pressed={isCurrent}
        onclick={() => choose(code)}
      >
        {name}
      </button>
    {/each}
  </div>
</fieldset>
{#if problem}<p class="note warning" role="alert">{problem}</p>{/if}

<style>
  .row {
    --gap: var(--space-1);
  }

  .button {
    flex: 1 1 28%;
  }
</style>
