// A classic script in old syntax, so that it runs before the first paint and in a browser too old for the rest.
{
  const root = document.documentElement;
  root.dataset.script = "on";
  root.dataset.contrast = matchMedia("(prefers-contrast: more)").matches ? "high" : "normal";
  try {
    const chosen = JSON.parse(localStorage.getItem("spizzichino.contrast") || "null");
    if (chosen === "high" || chosen === "normal") root.dataset.contrast = chosen;
  } catch (_blocked) {
    // The system's setting stands. preferences.js takes over from here.
  }

  // The newest things that the site relies on. base.html has the words for each kind of trouble.
  const styles = ["selector(:has(a))", "(container-type: size)", "(color: color-mix(in srgb, red, blue))"];
  const isSupported = "toSorted" in Array.prototype && styles.every((style) => CSS.supports(style));
  if (!isSupported) root.dataset.trouble = "browser";

  addEventListener(
    "error",
    (event) => {
      const { target } = event;
      const isNeeded =
        target instanceof HTMLScriptElement || (target instanceof HTMLLinkElement && target.rel === "stylesheet");
      if (isNeeded && isSupported) root.dataset.trouble = "loading";
    },
    true,
  );
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-reloads]")) location.reload();
  });

  // One press sends one form. The wait ends by itself, in case the player stops the page from loading.
  const SENDING_MS = 10000;
  let sentAt = -SENDING_MS;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || !(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
    if (event.timeStamp - sentAt < SENDING_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pageshow", () => {
    sentAt = -SENDING_MS;
  });
}
