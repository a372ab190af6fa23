<!-- @component What Pip says, with a button that reads it to a child who cannot read yet. -->
<script lang="ts">
  import Pip from './Pip.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import type { Mood } from './remark.ts';

  type Props = {
    tell?: string;
    say: string;
    mood?: Mood;
    /** Read aloud after the rest. */
    alsoRead?: readonly string[];
  };

  let { tell, say, mood, alsoRead = [] }: Props = $props();
</script>

<div class="speech">
  <Pip {mood} />
  <div class="bubble">
    <p aria-live="polite">
      {#if tell}<span>{tell}</span>{/if}
      <strong>{say}</strong>
    </p>
    <ReadAloud lines={[tell, say, ...alsoRead]} />
  </div>
</div>

<style>
  .speech {
    --size: clamp(2.5rem, 7vmin, 4rem);

    display: flex;
    gap: var(--space-2);
    align-items: flex-end;
  }

  .bubble {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    min-height: var(--bubble-height, 3.5rem);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    border-end-start-radius: 0.25rem;
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  p {
    flex: 1;
    font-size: clamp(1rem, 2.7vmin, 1.3rem);
    line-height: 1.3;
  }

  span {
    display: block;
  }
</style>
