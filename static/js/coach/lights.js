/**
 * The coach's marks on the board's cards. They are rules in a style sheet, by card, so that they follow each card
 * wherever the board draws it, and the board carries no code for them. coach-cards.css gives them their look.
 */

/** @import {Card} from "../table/types.js" */

/** @typedef {{tone: "named" | "better" | "played" | "mistake" | "none", badge?: string, grade?: string}} Light */

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** Replaces every mark. Of two for one card, the later wins where they differ. @param {[Card, Light][]} lights */
export function light(lights) {
  const rules = lights.map(([card, { tone, badge, grade }]) => {
    const parts = tone === "none" ? [] : ["ring", "inset", "sign"];
    const ring = parts.map((part) => `--${part}: var(--${tone}-${part});`).join(" ");
    const value = badge ? `--value: "${badge}"; --value-colour: var(--${grade}-value);` : "";
    return `.card[data-card="${card}"] { ${ring} ${value} }`;
  });
  sheet.replaceSync(rules.join("\n"));
}

/** @param {Card[]} cards @param {Light["tone"]} tone @returns {[Card, Light][]} */
export const all = (cards, tone) => cards.map((card) => [card, { tone }]);
