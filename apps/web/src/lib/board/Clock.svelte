<!-- @component One face of a chess clock, sized by `font-size`. It redraws only when its digits change. -->
<script lang="ts">
  import { formatClock, TENTHS_BELOW_MS } from './format-clock.ts';

  const LOW_MS = 20_000;

  type Props = {
    /** The time left at this moment. */
    read: () => number;
    running: boolean;
    label: string;
  };

  let { read, running, label }: Props = $props();
  let leftMs = $state(0);

  $effect.pre(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function update(): void {
      const ms = read();
      leftMs = ms;
      if (running && ms > 0) timer = setTimeout(update, (ms % (ms <= TENTHS_BELOW_MS ? 100 : 1000)) + 5);
    }
    update();
    return () => clearTimeout(timer);
  });
</script>

<span class={{ running, low: leftMs < LOW_MS }} role="timer" aria-label={label}>{formatClock(leftMs)}</span>

<style>
  span {
    display: inline-block;
    min-width: 3.6em;
    padding: 0.12em 0.35em;
    border-radius: 0.35em;
    background: var(--sunken);
    direction: ltr;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .low {
    color: var(--danger);
  }

  .running {
    background: var(--primary);
    color: var(--on-primary);
  }

  .running.low {
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
