<!-- @component Pip the pawn, who teaches. Decoration only: what he says is always in words beside him, so adults go without. -->
<script lang="ts">
  import { isForAdults } from '#lib/club/adults.ts';
  import type { Mood } from './remark.ts';

  let { mood = 'calm' }: { mood?: Mood } = $props();

  const MOUTHS = { calm: 'M26 29q6 5 12 0', happy: 'M25 27q7 11 14 0z', puzzled: 'M28 31q4-3 8 0' };
</script>

{#if !isForAdults()}
  <svg class={mood} viewBox="0 0 64 80" aria-hidden="true">
    <path class="body" d="M24 42c0 10-4 16-10 22h36c-6-6-10-12-10-22z" />
    <rect class="body" x="8" y="63" width="48" height="13" rx="6" />
    <rect class="body" x="17" y="38" width="30" height="8" rx="4" />
    <circle class="body" cx="32" cy="22" r="18" />
    <circle class="cheek" cx="20.5" cy="27" r="3" />
    <circle class="cheek" cx="43.5" cy="27" r="3" />
    {#if mood === 'happy'}
      <path d="M22 21q3-5 6 0M36 21q3-5 6 0" fill="none" />
    {:else}
      <path d="M25 19v3M39 19v3" stroke-width="4" />
    {/if}
    <path d={MOUTHS[mood]} fill={mood === 'happy' ? 'currentColor' : 'none'} />
  </svg>
{/if}

<style>
  svg {
    width: var(--size, 3rem);
    color: var(--on-accent);
    stroke: currentcolor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: bottom;
    transition: rotate 0.2s;
  }

  .body {
    fill: var(--accent);
  }

  .cheek {
    fill: #f08a5d;
    stroke: none;
  }

  .puzzled {
    rotate: -7deg;
  }

  .happy {
    animation: hop 0.35s ease-out 2;
  }

  @keyframes hop {
    50% {
      translate: 0 -14%;
    }
  }
</style>
