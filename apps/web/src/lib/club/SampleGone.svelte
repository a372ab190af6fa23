<!-- @component In place of any page of a sample club that the server has deleted. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Problem from '#lib/ui/Problem.svelte';
  import { onMount } from 'svelte';
  import { forgetExpiredSamples } from './samples.ts';

  onMount(forgetExpiredSamples);
</script>

<Problem title={t('club-meeting.sampleGone.title')} text={t('club-meeting.sampleGone.text')} />
