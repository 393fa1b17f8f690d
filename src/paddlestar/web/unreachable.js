/** Leaves only the reader's language, and reloads when the server answers. */

const BETWEEN_TRIES = 3000;

const { language } = JSON.parse(localStorage.getItem("paddlestar.preferences") ?? "{}");
const wanted = [language ?? "", ...navigator.languages, "en"];
const [words] = wanted.flatMap((tag) => document.getElementById(tag.split("-")[0]) ?? []);
document.documentElement.lang = words.id;
document.body.replaceChildren(words);

setInterval(async () => {
  const answer = await fetch("api/server").catch(() => undefined);
  if (answer?.ok) location.reload();
}, BETWEEN_TRIES);

export {};
