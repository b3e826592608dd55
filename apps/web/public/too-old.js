// In the oldest JavaScript, since it speaks for browsers that cannot read the page's own.
// biome-ignore-all lint/complexity lint/style/useTemplate: arrow functions, optional chains and templates are too new for it
(function () {
  var root = document.documentElement;
  var base = root.getAttribute("data-base") || "";
  var message = document.getElementById("too-old");

  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem("dice-night" + base + ":preferences")).value.language;
    } catch (_blockedOrEmpty) {}
  }

  function translate() {
    var spoken = message.getAttribute("data-languages").split(" ");
    var language = [chosenLanguage()]
      .concat(navigator.languages || navigator.language)
      .map(function (tag) {
        return String(tag).split("-")[0].toLowerCase();
      })
      .filter(function (each) {
        return spoken.indexOf(each) >= 0;
      })[0];
    if (!language) return;
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status !== 200) return;
      message.lang = language;
      JSON.parse(request.responseText).forEach(function (sentence, at) {
        message.children[at].textContent = sentence;
      });
    };
    request.open("GET", base + "/too-old/" + language + ".json");
    request.send();
  }

  function explain() {
    if (root.hasAttribute("data-started") || !message.hasAttribute("hidden")) return;
    message.removeAttribute("hidden");
    translate();
  }

  // The last of what the page needs to have come: dialogs to Safari and Firefox, and `inset` to Chrome.
  if (!window.HTMLDialogElement || !window.CSS || !CSS.supports("inset", "0")) {
    root.setAttribute("data-too-old", "");
    explain();
  }
  window.addEventListener("error", explain, true);
  window.addEventListener("unhandledrejection", explain);
})();
