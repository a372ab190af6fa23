import { LANGUAGE } from '#lib/i18n/language.ts';
import { dev } from '$app/env';
import { updated } from '$app/state';

/** The service worker downloads most of the app, which must not slow the page that was asked for. */
const INSTALL_AFTER_MS = 3000;

function installForOfflineUse(): void {
  navigator.serviceWorker.oncontrollerchange = () => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    navigator.serviceWorker.controller?.postMessage(loaded);
  };
  // It fails where storage is forbidden, and the app then just needs the network.
  navigator.serviceWorker.register(`/service-worker.js?language=${LANGUAGE.code}`, { type: 'module' }).catch(() => {});
}

export function init(): void {
  // In a build, index.html has done this.
  if (dev)
    Object.assign(document.documentElement, { lang: LANGUAGE.code, dir: LANGUAGE.isRightToLeft ? 'rtl' : 'ltr' });

  // After a deploy, the scripts that an open tab loads lazily are gone. No game lives only in a tab, so it reloads.
  addEventListener('vite:preloadError', async () => {
    if (await updated.check()) location.reload();
  });

  const isEmbedded = window.top !== window;
  if (!dev && !isEmbedded && 'serviceWorker' in navigator) setTimeout(installForOfflineUse, INSTALL_AFTER_MS);
}
