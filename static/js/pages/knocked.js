// Waits at the door, and reloads once the table has something else to show this visitor.

const INTERVAL_MS = 2000;

async function isAnswered() {
  try {
    const response = await fetch(location.pathname, { headers: { Accept: "application/json" }, cache: "no-store" });
    if (response.status === 404 || response.status === 410) return true;
    return response.ok && (await response.json()).door !== "knocked";
  } catch {
    return false; // Offline for now, so ask again.
  }
}

async function wait() {
  if (await isAnswered()) location.reload();
  else setTimeout(wait, INTERVAL_MS);
}

setTimeout(wait, INTERVAL_MS);

export {};
