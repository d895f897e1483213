// The filters, the close-up of a case, and the copy buttons. The page reads well without them.
// Text from the test set only ever moves as text, never as markup.

const cards = [...document.querySelectorAll("#gallery article")];
const filters = document.getElementById("filters").elements;
const closeup = document.getElementById("closeup");
const solvers = [...document.querySelectorAll("[data-mutant]")].map((item) => ({
  index: item.dataset.mutant,
  name: item.querySelector("code").textContent,
  mistake: item.querySelector("p").textContent,
})).sort((a, b) => a.index - b.index);

function catches(card, index) {
  return card.dataset.catches[index] > "0";
}

function catchesAlone(card, index) {
  return card.dataset.catches[index] === "2";
}

function applyFilters() {
  const [size, family, solver] = [filters.size.value, filters.family.value, filters.solver.value];
  for (const card of cards) {
    card.hidden = !((size === "" || card.dataset.size === size) &&
                    (family === "" || card.dataset.family === family) &&
                    (solver === "" || catches(card, solver)) &&
                    (!filters.faulty.checked || card.querySelector(".fault")));
  }
  const shown = cards.filter((card) => !card.hidden).length;
  const all = counted(cards.length, document.getElementById("sample") ? "sampled case" : "case");
  filters.count.value = shown === cards.length ? all : `${shown.toLocaleString("en")} of ${all}`;
  const chosen = [filters.size, filters.family, filters.solver].filter((menu) => menu.value !== "")
    .map((menu) => `${menu.labels[0].firstChild.textContent.toLowerCase()}${menu.selectedOptions[0].text}`);
  if (filters.faulty.checked) chosen.push("faulty only");
  document.getElementById("printed-filters").textContent =
    chosen.length > 0 ? `Filtered to ${filters.count.value}: ${chosen.join(", ")}.` : "";
  document.getElementById("none").hidden = shown > 0;
  document.body.classList.toggle("unmarked", !filters.marks.checked);
}

function setFilters({size = "", family = "", solver = "", faulty = false}) {
  filters.size.value = size;
  filters.family.value = family;
  filters.solver.value = solver;
  filters.faulty.checked = faulty;
  applyFilters();
}

/** Keeps the filters in the browser's history, for Back and for a reload. */
function rememberFilters() {
  const {size, family, solver, faulty, marks} = filters;
  history.replaceState(
    {size: size.value, family: family.value, solver: solver.value, faulty: faulty.checked, marks: marks.checked}, "");
}

function solverList(heading, listed, card) {
  const items = listed.map(({index, name, mistake}) => element("li", {},
    element("code", {}, name),
    catchesAlone(card, index) ? element("b", {}, "★ only this case") : "",
    element("p", {}, mistake)));
  return element("details", {}, element("summary", {}, heading), element("ul", {}, ...items));
}

/** Moves the card into the dialog, so that a game goes on where it was. */
function enlarge(card) {
  const gap = element("div", {style: `height: ${card.offsetHeight}px`});
  card.replaceWith(gap);
  closeup.querySelector(".stage").replaceChildren(card);
  const caught = solvers.filter(({index}) => catches(card, index))
    .sort((a, b) => catchesAlone(card, b.index) - catchesAlone(card, a.index));
  const missed = solvers.filter(({index}) => !catches(card, index));
  closeup.querySelector(".verdicts").replaceChildren(...(card.dataset.catches ? [
    solverList(`Lets ${counted(missed.length, "solver")} through`, missed, card),
    Object.assign(solverList(`Catches ${counted(caught.length, "solver")}`, caught, card), {open: true}),
  ] : ["A faulty case catches no solver."]));
  closeup.addEventListener("close", () => {
    gap.replaceWith(card);
    card.querySelector(".enlarge").focus({preventScroll: true});
    if (history.state?.closeup) history.back();
  }, {once: true});
  // The close-up has an entry in the history, so that Back closes it.
  history.pushState({...history.state, closeup: true}, "");
  closeup.showModal();
  card.querySelector(".board").focus();
}

async function copyCommand(button) {
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(command);
    button.textContent = "Selected";
  }
  setTimeout(() => button.textContent = "Copy", 2000);
}

for (const board of document.querySelectorAll("#gallery .board")) {
  const card = board.parentElement;
  const name = card.querySelector("h3").textContent;
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-label", `Board of case ${name}`);
  board.setAttribute("aria-describedby", "how-to-play");
  const reset = () => {
    Game.of(card).reset();
    board.focus();
  };
  card.append(element("div", {className: "actions"},
    element("button", {className: "enlarge", ariaLabel: `Details of case ${name}`, onclick: () => enlarge(card)}, "Details"),
    element("button", {className: "reset", disabled: true, onclick: reset}, "Reset")));
}

for (const {index, name} of [...solvers].sort((a, b) => a.name.localeCompare(b.name, "en", {numeric: true}))) {
  if (cards.some((card) => catches(card, index))) filters.solver.add(new Option(name, index));
}

document.getElementById("filters").addEventListener("change", ({target}) => {
  applyFilters();
  rememberFilters();
  if (target === filters.marks) return;
  const section = document.getElementById("cases");
  if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
});

// A link to the cases sets the filters that it names, and clears the others.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#case"]');
  if (link) {
    // Firefox follows a link only later, and the new filters belong to its entry in the history.
    event.preventDefault();
    setFilters(link.dataset);
    location.assign(link.href);
    rememberFilters();
  }
  if (event.target.matches(".copy")) copyCommand(event.target);
});

// Answers that were hidden stay hidden on the way back.
addEventListener("popstate", ({state}) => {
  closeup.close();
  if (state) setFilters(state);
  rememberFilters();
});

// The second half of a double click that opens or closes the dialog lands on whatever is there next.
let lastSingleClick = null;
document.addEventListener("click", (event) => {
  if (event.detail <= 1) {
    lastSingleClick = event.target;
  } else if (lastSingleClick?.matches(".enlarge, dialog, dialog form button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, {capture: true});

closeup.addEventListener("click", ({target, clientX: x, clientY: y}) => {
  const {left, right, top, bottom} = closeup.getBoundingClientRect();
  if (target === closeup && (x < left || x > right || y < top || y > bottom)) closeup.close();
});

document.body.classList.add("live");
filters.marks.checked = history.state?.marks ?? true;
setFilters(history.state ?? {});
rememberFilters();
