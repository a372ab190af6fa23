// Runs in index.html before the app. Any browser at all must be able to read it, so it is ES5.
(function (script) {
  // An error's cause came with exactly the browsers of the floor.
  if (!new Error('', { cause: true }).cause) {
    document.getElementById('too-old-' + document.documentElement.lang).removeAttribute('hidden');
    // The rest of the page, with the script that starts the app, lands in a template and so never runs.
    document.write('<template hidden>');
  } else if (![].toSorted || !CSS.supports('selector(:has(a))')) {
    // A browser that has those two has all that the polyfills supply. A written script runs before the next one.
    script.dataset.polyfills.split(' ').forEach(function (src) {
      document.write('<script src="' + src + '"></' + 'script>');
    });
  }
})(document.currentScript);
