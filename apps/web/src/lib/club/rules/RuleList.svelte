<script lang="ts">
  import type { ClubSettings } from '@pawnhall/tournament/club';
  import { describeRecording, filledRules } from './house-rules.ts';

  let { settings }: { settings: ClubSettings } = $props();
</script>

<ol class="stack">
  {#each filledRules(settings.houseRules) as rule, index (index)}<li><span>{rule}</span></li>{/each}
  {#if settings.isRecording}<li><span>{describeRecording(settings.recording, settings)}</span></li>{/if}
</ol>

<style>
  ol {
    --gap: 0.7em;

    font-size: var(--rule-size, 1.05rem);
    font-weight: 650;
    counter-reset: rule;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7em;
    align-items: baseline;
    break-inside: avoid;

    &::before {
      width: 1.8em;
      border: 2px solid var(--primary);
      border-radius: 1em;
      color: var(--primary);
      font-weight: 850;
      line-height: calc(1.8em - 4px);
      text-align: center;
      content: counter(rule);
      counter-increment: rule;
    }
  }
</style>
