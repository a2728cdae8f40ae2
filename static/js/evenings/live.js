// Keeps an evening's page up to date, and takes a member to their table.

const INTERVAL_MS = 2000;

/** A form's token differs each time, so it is left out. @param {Element} part */
const contentOf = (part) => part.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");

/** @type {Map<string, string>} What the server last sent for each part, by id. */
const sent = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, contentOf(part)]));

/** Whether replacing it would take something from under the reader's hands. @param {Element} part */
const isInUse = (part) =>
  part.querySelector("details[open], form :is(input, select):focus") !== null ||
  [...part.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);

function goToTable() {
  const link = document.querySelector("a[data-goes]");
  // Once for each table, so that a player can come back here to look at the standings.
  if (!(link instanceof HTMLAnchorElement) || history.state === link.href || document.referrer === link.href) return;
  history.replaceState(link.href, "");
  location.assign(link.href);
}

async function refresh() {
  const response = await fetch(location.pathname, { headers: { Accept: "text/html" } }).catch(() => null);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text().catch(() => "") : "", "text/html");
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const part = document.getElementById(fresh.id);
    if (!part || sent.get(fresh.id) === contentOf(fresh) || isInUse(part)) continue;
    sent.set(fresh.id, contentOf(fresh));
    const chosen = new Map([...part.querySelectorAll("select")].map(({ id, value }) => [id, value]));
    part.replaceChildren(...fresh.cloneNode(true).childNodes); // a copy, since it may hold another live part
    for (const select of part.querySelectorAll("select")) select.value = chosen.get(select.id) ?? select.value;
  }
  goToTable();
  setTimeout(refresh, INTERVAL_MS);
}

addEventListener("click", (event) => {
  const question = event.target instanceof Element && event.target.closest("[data-asks]")?.getAttribute("data-asks");
  if (question && !confirm(question)) event.preventDefault();
});
addEventListener("keydown", (event) => {
  // Enter would press the form's first button, and give the win to its first player whatever the score.
  const isInScore = event.target instanceof Element && event.target.matches(".decision input");
  if (isInScore && event.key === "Enter") event.preventDefault();
});
goToTable();
setTimeout(refresh, INTERVAL_MS);

export {};
