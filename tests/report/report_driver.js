// Filters the cases and plays the boards of a report, for report_browser_test.cpp.
(async () => {
  const shown = () => texts(all("article").filter(visible).map((card) => one("h3", card)));
  const press = (...keys) => keys.forEach((key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true})));
  // Without this, cards far from the screen would be laid out only on some later frame.
  for (const card of all("article")) card.style.contentVisibility = "visible";

  function choose(name, label) {
    const select = one(`select[name=${name}]`);
    select.value = all("option", select).find((option) => option.text === label).value;
    select.dispatchEvent(new Event("change", {bubbles: true}));
  }

  /** The cells that a layer paints, as rows such as "#../..#/#..". */
  function painted(card, layer) {
    const range = [...Array(Number(card.dataset.size)).keys()];
    return range.map((row) => range.map((column) =>
      one(layer, card).isPointInStroke(new DOMPoint(column + 0.5, row)) ? "#" : ".").join("")).join("/");
  }

  /** Clicks whatever is on the screen at the middle of a cell. */
  function click(card, row, column) {
    one(".board", card).scrollIntoView({block: "center"});
    const box = one(".board", card).getBoundingClientRect();
    const padding = parseFloat(getComputedStyle(one(".board", card)).paddingLeft);
    const along = (cell) => padding + (cell + 0.5) * (box.width - 2 * padding) / card.dataset.size;
    const [clientX, clientY] = [box.left + along(column), box.top + along(row)];
    document.elementFromPoint(clientX, clientY)
      .dispatchEvent(new MouseEvent("click", {clientX, clientY, bubbles: true}));
  }

  function look(key, card) {
    see(`${key} lit`, painted(card, ".lit"));
    see(`${key} marks`, painted(card, ".touch"));
    see(`${key} status`, one(".status", card).textContent);
  }

  if (window.name) {
    await event(window, "load");
    see("after a reload", `${shown()} ${visible(one("article:not([hidden]) .touch"))}`);
    return finish();
  }

  try {
    // Until then, a link would replace the page's entry in the history.
    await event(window, "load");
    await new Promise((resolve) => setTimeout(resolve));
    Object.defineProperty(navigator, "clipboard", {value: {writeText: (text) => see("copied", text.replaceAll("\n", " "))}});
    one("#advice .copy").click();
    see("names", shown());
    see("injected", all("img, h1 *, h3 *, option *").length);
    see("fetched", performance.getEntriesByType("resource").length);
    see("background", getComputedStyle(document.body).backgroundColor);

    choose("size", "5×5");
    see("size 5", shown());
    choose("family", "sparse");
    see("size 5 sparse", shown());
    see("count", one("output").textContent);
    see("printed", one("#printed-filters").textContent);
    choose("size", "All");
    see("sparse", shown());
    one("tbody tr:last-child td a").click();
    see("last row of the table", shown());
    const solver = one("a[data-solver]");
    solver.click();
    see("solver", one("code", solver.closest("li")).textContent);
    see("solver's cases", shown());
    one("nav a").click();
    see("unfiltered", shown());
    const menu = all("select[name=solver] option").slice(1).map((option) => option.text);
    see("menu in order", menu.every((name, i) => i === 0 || menu[i - 1][0] <= name[0]));

    await new Promise((resolve) => setTimeout(resolve));
    choose("size", "3×3");
    choose("family", "sparse");
    see("none matches", visible(one("#none")));
    one("#faults a").click();
    see("after a fault's link", `${shown()} ${visible(one("#none"))}`);
    await new Promise((resolve) => setTimeout(resolve));
    one("input[name=marks]").click();
    history.back();
    await event(window, "popstate");
    see("back", `${one("output").textContent} ${one("input[name=marks]").checked} ${history.state.marks}`);
    one("input[name=marks]").click();
    one("#none a").click();
    one("input[name=faulty]").click();
    see("faulty", shown());
    one("input[name=faulty]").click();

    const [small, middle, , , tied, unsolvable, large] = all("article");
    look("start", small);
    click(small, 1, 1);
    look("centre", small);
    one(".reset", small).click();
    look("reset", small);
    for (const [row, column] of [[0, 0], [1, 2], [2, 0]]) click(small, row, column);
    look("solved", small);
    click(small, 1, 1);
    click(small, 1, 1);
    look("detour", small);

    for (const [row, column] of [[0, 30], [30, 0], [17, 30], [9, 20]]) click(large, row, column);
    look("large", large);
    click(unsolvable, 0, 0);
    look("unsolvable", unsolvable);
    see("tied", one(".status", tied).textContent);

    one(".board", middle).focus();
    press("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight", " ");
    look("keys", middle);
    one("input[name=marks]").click();
    see("marks visible", visible(one(".touch", middle)));
    one("input[name=marks]").click();

    one(".enlarge", middle).click();
    for (const target of [".board", "form button"]) {
      const {left, top} = one(`dialog ${target}`).getBoundingClientRect();
      one(`dialog ${target}`).dispatchEvent(
        new MouseEvent("click", {clientX: left + 20, clientY: top + 20, detail: 2, bubbles: true, cancelable: true}));
    }
    see("close-up", texts(all("dialog[open] h3")));
    see("close-up catches", texts(all("dialog details[open] code")));
    see("close-up stars", texts(all("dialog li b").map((star) => one("code", star.parentNode))));
    for (const scrolling of all("dialog, dialog *")) scrolling.scrollTop = 1e6;
    const close = one("dialog form button").getBoundingClientRect();
    see("close stays in view", document.elementFromPoint(close.left + 10, close.top + 10) === one("dialog form button"));
    const contents = one("dialog .contents");
    see("close is clear of the contents",
        getComputedStyle(contents).overflowY === "auto" && close.bottom <= contents.getBoundingClientRect().top);
    click(middle, 4, 4);
    look("close-up", middle);
    press("r");
    look("restarted", middle);
    one("dialog form button").click();
    await event(window, "popstate");
    one(".enlarge", middle).click();
    see("page behind the close-up", getComputedStyle(document.documentElement).overflowY);
    history.back();
    await event(one("dialog"), "close");
    one(".board", middle).scrollIntoView({block: "center"});
    one("dialog").dispatchEvent(new MouseEvent("click", {detail: 1, bubbles: true}));
    const {left, top} = one(".board", middle).getBoundingClientRect();
    one(".board", middle).dispatchEvent(
      new MouseEvent("click", {clientX: left + 20, clientY: top + 20, detail: 2, bubbles: true, cancelable: true}));
    look("after a double click", middle);
    const scrolled = (scrollTo(0, 1e6), scrollY);
    for (const _ of [1, 2]) one("input[name=marks]").click();
    see("jump", scrollY - scrolled);
    await new Promise((resolve) => setTimeout(resolve, 2100));
    see("copy button", one("#advice .copy").textContent);
    see("after the close-up", texts(all("#gallery h3")));
    see("focus returned", document.activeElement === one(".enlarge", middle));

    see("overflow on a phone", await overflowOnPhone());

    choose("size", "5×5");
    one("input[name=marks]").click();
    window.name = seen.join("");
    location.reload();
  } catch (error) {
    see("error", error.stack.replaceAll("\n", " "));
    finish();
  }
})();
