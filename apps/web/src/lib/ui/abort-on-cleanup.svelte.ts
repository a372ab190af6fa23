/**
 * Inside an effect: a signal that aborts when the effect runs again or ends. Svelte's own `getAbortSignal` does the same,
 * but using it anywhere adds its code to every page.
 */
export function abortOnCleanup(): AbortSignal {
  const controller = new AbortController();
  $effect.pre(() => () => controller.abort());
  return controller.signal;
}
