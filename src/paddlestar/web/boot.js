/**
 * Runs before all else, in any browser, so it keeps to the JavaScript of 2009. It sends a browser
 * that is too old to a page that says so, and fetches again what the first load has lost.
 */
(function () {
  var MOST_TRIES = 3;
  var PAUSE = 500;
  var BETWEEN_RELOADS = 30000;

  /** Safari 16 (16.4 for Python), Chromium 108 and Firefox 128, by what came with each. */
  function isNewEnough() {
    if (!window.CSS || !CSS.supports) return false;
    var isFirefox = CSS.supports("-moz-appearance", "none");
    var isEdition = document.documentElement.hasAttribute("data-build");
    return (
      CSS.supports("container-type", "size") &&
      CSS.supports("height", "1dvh") &&
      (!(isFirefox || isEdition) || "registerProperty" in CSS)
    );
  }

  /** Leaves only the reader's language on the page that has them all. */
  function chooseLanguage() {
    var wanted = (navigator.languages || [navigator.language]).concat("en");
    for (var at = 0; at < wanted.length; at++) {
      var words = document.getElementById(wanted[at].split("-")[0]);
      if (!words) continue;
      document.documentElement.lang = words.id;
      document.body.textContent = "";
      document.body.appendChild(words);
      return;
    }
  }

  /** @param {Event} event */
  function fetchAgain(event) {
    var lost = /** @type {Element} */ (event.target);
    if (lost.parentNode !== document.head || lost.getAttribute("rel") === "icon") return;
    var tries = Number(lost.getAttribute("data-tries")) + 1;
    setTimeout(function () {
      if (tries > MOST_TRIES) return lost.tagName === "SCRIPT" && reloadOnce();
      var fresh = document.createElement(lost.tagName);
      lost.setAttribute("data-tries", String(tries));
      lost.getAttributeNames().forEach(function (name) {
        fresh.setAttribute(name, lost.getAttribute(name) || "");
      });
      lost.replaceWith(fresh);
    }, tries * PAUSE);
  }

  /** An older Chromium never asks again for a script that has failed once. */
  function reloadOnce() {
    if (Date.now() - (history.state && history.state.reloaded) < BETWEEN_RELOADS) return;
    history.replaceState({ reloaded: Date.now() }, "");
    location.reload();
  }

  // The address keeps its table both ways, so that it can be opened in a newer browser.
  var isTurnedAway = /too-old\.html$/.test(location.pathname);
  if (isNewEnough()) {
    if (isTurnedAway) location.replace("./" + location.hash);
    else addEventListener("error", fetchAgain, true);
  } else if (isTurnedAway) addEventListener("DOMContentLoaded", chooseLanguage, false);
  else location.replace("too-old.html" + location.hash);
})();
