// In the oldest JavaScript, since it speaks for browsers that cannot read the page's own.
// biome-ignore-all lint/complexity: arrow functions and optional chains are too new for it
(function () {
  var root = document.documentElement;

  function explain() {
    if (!root.hasAttribute("data-started")) document.getElementById("too-old").removeAttribute("hidden");
  }

  // The last of what the page needs to have come: dialogs to Safari and Firefox, and `inset` to Chrome.
  if (!window.HTMLDialogElement || !window.CSS || !CSS.supports("inset", "0")) {
    root.setAttribute("data-too-old", "");
    explain();
  }
  window.addEventListener("error", explain, true);
  window.addEventListener("unhandledrejection", explain);
})();
