// A page translator swaps each text node for a <font> element. lit-html then sets `data` on that element as if it were
// still the text node, and nothing changes. This puts a text node back, which the translator then translates afresh.

Object.defineProperty(HTMLFontElement.prototype, "data", {
  set(text) {
    this.replaceWith(String(text));
  },
});

export {};
