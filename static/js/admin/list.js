/** Keeps the list of tables up to date, by fetching the same page and taking the parts that have changed. */

const INTERVAL_MS = 3000;
const PATIENCE_MS = 15_000;
const PARTS = ["totals", "rows", "pages"];

const isOn = /** @type {HTMLInputElement} */ (document.getElementById("refreshing"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

/** @param {HTMLElement} shown @param {HTMLElement} fresh */
function update(shown, fresh) {
  if (shown.isEqualNode(fresh) || !getSelection()?.isCollapsed) return;
  const focused = shown.contains(document.activeElement) && document.activeElement?.getAttribute("href");
  const scrolled = shown.querySelector(".results")?.scrollLeft ?? 0;
  shown.replaceChildren(...fresh.childNodes);
  shown.querySelector(".results")?.scrollTo({ left: scrolled });
  [...shown.querySelectorAll("a")]
    .find((link) => link.getAttribute("href") === focused)
    ?.focus({ preventScroll: true });
}

/** @returns {Promise<string>} What went wrong, if anything. */
async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 403 || new URL(response.url).pathname !== location.pathname) {
    return "Not up to date: you are signed out, or may no longer see tables.";
  }
  if (!response.ok) throw new Error(response.statusText);
  // Django redirects when the page of results that was asked for has emptied.
  if (response.redirected) location.assign(location.href.replace(/([?&])p=\d+/, "$1p=1"));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const id of PARTS) {
    const [shown, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (shown && fresh) update(shown, fresh);
  }
  return "";
}

async function keepRefreshing() {
  if (isOn.checked && !document.hidden) {
    const problem = await refresh().catch(() => "Not up to date: the server is not answering.");
    if (trouble.textContent !== problem) trouble.textContent = problem;
  }
  setTimeout(keepRefreshing, INTERVAL_MS);
}

setTimeout(keepRefreshing, INTERVAL_MS);
