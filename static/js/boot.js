// A classic script, so that a remembered look is in place before the first paint. preferences.js takes over from here.
{
  const root = document.documentElement;
  root.dataset.script = "on";
  root.dataset.contrast = matchMedia("(prefers-contrast: more)").matches ? "high" : "normal";
  try {
    const chosen = JSON.parse(localStorage.getItem("spizzichino.contrast") ?? "null");
    if (chosen === "high" || chosen === "normal") root.dataset.contrast = chosen;
  } catch {
    // Storage is blocked or damaged, so the system's setting stands.
  }
}
