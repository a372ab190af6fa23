<script lang="ts">
  import { keepProgressInStep } from '#lib/learn/sync.ts';
  import BetweenRounds from '#lib/player/BetweenRounds.svelte';
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  onMount(keepProgressInStep);
</script>

<BetweenRounds />
{@render children()}
