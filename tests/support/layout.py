"""Checks on a page's layout that run in any browser. Each script returns a list of what is wrong."""

_HELPERS = """
  const box = (each) => each.getBoundingClientRect();
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const name = (each) => each.dataset.face ?? each.ariaLabel ?? each.textContent.trim();
  const faults = (what, elements, test) => elements.filter(test).map((each) => `${what}: ${name(each)}`);
"""

ANY_PAGE = (
    "() => {"
    + _HELPERS
    + """
  const isMisshapen = (card) => {
    const image = card.querySelector("img") ?? card;
    return [card, image].some((each) => Math.abs(each.offsetHeight - 1.6 * card.offsetWidth) > 2.5);
  };
  const breaksAWord = (heading) => [...heading.childNodes].filter((node) => node.data).some((node) =>
    [...node.data.matchAll(/\\p{L}+/gu)].some(({0: word, index}) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].filter(({width}) => width > 1).map(({top}) => top)).size > 1;
    }));
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ...faults("not the shape of a card", shown("card-picture"), isMisshapen),
    ...faults("a word is broken", shown("h1, h2, .count tbody th"), breaksAWord),
  ];
}"""
)

TABLE = (
    "() => {"
    + _HELPERS
    + """
  scrollTo(0, 0);
  const isOutOfSight = (each) => {
    const {left, right, top, bottom} = box(each), x = (left + right) / 2;
    return [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint(x, y)));
  };
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = shown(".board card-picture:not(.raised > *)");
  const isUnderACard = (words) => cards.some((card) => overlap(box(card), box(words)));
  const isCutOff = (each) => each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2;
  const needed = `.hand.bottom .card, [data-zone=table] .card, .choices button, .prompt, .stats, .ranks, .bar .tool,
    .count .total td, .outcome .seal[data-verdict], .outcome .actions .button`;
  return [
    ...(document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...faults("out of sight", shown(needed), isOutOfSight),
    ...faults("under a card", shown(".trumps > *, .status > p"), isUnderACard),
    ...faults("cut off", shown(".declared, .plate, .status"), isCutOff),
  ];
}"""
)
