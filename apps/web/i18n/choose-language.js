// Runs in index.html before anything is fetched. Any browser at all must be able to read it, so it is ES5.
(function (script, root) {
  function listed(name) {
    return script.getAttribute('data-' + name).split(' ');
  }

  var wanted = [].concat(navigator.languages || [], navigator.language || []);
  try {
    // As src/lib/preferences/language-choice.ts stores it.
    wanted.unshift(JSON.parse(localStorage.getItem('pawnhall.language.v1')));
  } catch (forbidden) {
    void forbidden;
  }
  var known = wanted
    .map(function (tag) {
      return String(tag).toLowerCase().split('-')[0];
    })
    .filter(function (code) {
      return listed('languages').indexOf(code) >= 0;
    });
  root.lang = known[0] || root.lang;
  root.dir = listed('right-to-left').indexOf(root.lang) < 0 ? 'ltr' : 'rtl';

  listed('preload').forEach(function (href) {
    var link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = href.replace('-en/', '-' + root.lang + '/');
    document.head.appendChild(link);
  });
})(document.currentScript, document.documentElement);
