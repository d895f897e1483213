// Looks at the parts of a round's report that depend on layout, for round_browser_test.cpp.
(async () => {
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  try {
    await event(window, "load");
    see("title", one("h1").textContent);
    const frames = all("#statements iframe");
    const pages = frames.map((frame) => frame.contentDocument);
    see("statements", texts(pages.map((page) => one("h1", page))));
    see("picture's width", one("img", pages[0]).naturalWidth);
    see("statements that scroll", frames.filter(
      (frame, i) => pages[i].documentElement.scrollHeight > frame.clientHeight).length);
    const top = scrollY;
    one(".footnote-ref", pages[0]).click();
    see("a footnote's link scrolls", scrollY > top && frames[0].contentDocument === pages[0]);
    see("fetched", performance.getEntriesByType("resource").length);

    const labels = all(".plot .size").filter(visible).map((label) => label.getBoundingClientRect());
    see("labels", labels.length);
    see("labels that overlap", labels.slice(1).filter((label, i) => overlap(label, labels[i])).length);
    const section = one("#touches").getBoundingClientRect();
    see("labels outside", labels.filter((label) => label.bottom > section.bottom).length);
    const table = one("#sizes .scroll");
    see("rows", all("tbody tr", table).length);
    see("hidden part of the table", table.scrollWidth - table.clientWidth);
    see("overflow on a phone", await overflowOnPhone());
  } catch (error) {
    see("error", error.stack.replaceAll("\n", " "));
  }
  finish();
})();
