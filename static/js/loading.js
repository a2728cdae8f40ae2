/** Modules that arrive after the page has loaded. */

/** Whether the site answers now. */
export const isReachable = () =>
  fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    (response) => response.ok,
    () => false,
  );

/**
 * A browser may remember a failed import until the page is reloaded, so a failure shows the notice that offers that.
 * @template T @param {Promise<T>} importing @returns {Promise<T>} Never settles if the import fails.
 */
export const loaded = (importing) =>
  importing.catch(() => {
    document.documentElement.dataset.trouble ??= "loading";
    return new Promise(() => {});
  });

/** Adds one of the sheets in static/css to the page. @param {string} name */
export function loadStyles(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url).pathname;
  const sheet = document.head.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  return new Promise((resolve) => {
    sheet.onload = sheet.onerror = resolve;
  });
}
