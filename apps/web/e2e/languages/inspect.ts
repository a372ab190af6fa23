import type { Page } from '@playwright/test';

/** The pieces of text that match `own` and are cut off, or that run out of their button or off the page. */
export function clippedText(page: Page, own: RegExp): Promise<string[]> {
  return page.evaluate((pattern) => {
    const found = new Set<string>();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const parent = text.parentElement;
      if (!pattern.test(text.data) || !parent.checkVisibility({ visibilityProperty: true })) continue;
      // The app's name steps aside on purpose where the bar is narrow.
      if (parent.closest('.visually-hidden, .skip, .brand, option, textarea, svg')) continue;
      const range = document.createRange();
      range.selectNodeContents(text);
      const box = range.getBoundingClientRect();
      for (let around = parent; around; around = around.parentElement) {
        const { overflowX, overflowY, clipPath } = getComputedStyle(around);
        if (/auto|scroll/.test(overflowX + overflowY) || clipPath === 'inset(50%)') break;
        const isEdge = overflowX !== 'visible' || around.matches('button, .button, nav a, .card, html');
        const edge = around.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = Math.min(box.height / 2, 8);
        const isTooWide = box.left < edge.left - 1 || box.right > edge.right + 1;
        const isTooTall = around !== document.documentElement && box.bottom > edge.bottom + slack;
        if (isEdge && (isTooWide || isTooTall)) found.add(text.data.trim());
      }
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, 'The page scrolls sideways.'] : [...found];
  }, own);
}

/** What is shown or spoken in Latin words, which on an Arabic page has come from outside the catalogues. */
export function latinWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const attributes = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const labels = [...document.querySelectorAll('#app *')].flatMap((one) =>
      attributes.map((name) => one.getAttribute(name)),
    );
    const app = document.querySelector('#app').cloneNode(true);
    for (const notWording of app.querySelectorAll('script, code')) notWording.remove();
    const text = [document.title, app.textContent, ...labels].join(' ');
    return [
      ...new Set(
        text
          .replace(/\S*(https?:|\d{1,3}\.\d{1,3}\.\d|localhost)\S*/g, '')
          .match(/(?<![A-Za-z\d])[A-Z]?[a-z]{3,}(?![A-Za-z\d])/g),
      ),
    ];
  });
}
