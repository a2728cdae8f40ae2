/** Words the hints of benchmarks/hints.py with the browser's own modules. Reads and writes JSON. */

import { readFileSync } from "node:fs";

const { language, translations, game, asked } = JSON.parse(readFileSync(0, "utf8"));
Object.assign(globalThis, {
  translations,
  addEventListener() {},
  matchMedia: () => ({}),
  document: { documentElement: { lang: language }, querySelector: () => null },
});
const { loadSentences } = await import("../static/js/coach/sentences.js");
const sentences = await loadSentences(game, () => "italian");
const texts = asked.map(({ hint, board, offers }) => sentences.know(offers).hint(hint, board).filter(Boolean).join(" "));
console.log(JSON.stringify(texts));
