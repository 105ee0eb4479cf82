
const PAGE = 200;
const cellsOf = (row) => row.cells.filter(Boolean);
const hasTrial = (cell, test) => trialsOf(cell).some(({outcome}) => test(outcome));

// Twins stay together. What turned the run red comes first, then reckless calls, then other misses.
function worstFirst() {
  const rank = (twins) => {
    const cells = twins.flatMap(cellsOf);
    return [
      (cell) => cell.testFailure || cell.baseline?.moved === "regressed",
      (cell) => cell.outcome === "reckless",
      (cell) => cell.outcome !== "correct",
      () => true,
    ].findIndex((test) => cells.some(test));
  };
  return scenarios.map((twins) => [rank(twins), twins]).sort(([a], [b]) => a - b).flatMap(([, twins]) => twins);
}

function passesFilter(row, filter, columns) {
  const cells = columns.map((run) => row.cells[run]).filter(Boolean);
  if (filter === "disputed") return new Set(cellsOf(row).map(({outcome}) => outcome)).size > 1;
  if (filter === "moved") return cells.some(({baseline}) => baseline && baseline.moved !== "same");
  if (filter === "missed") return cells.some((cell) => cell.testFailure || hasTrial(cell, (each) => each !== "correct"));
  return cells.some((cell) => filter === "all" || hasTrial(cell, (each) => each === filter));
}

function gridCell(row, run) {
  const cell = row.cells[run], label = runs.length > 1 && element("div", "run-name soft", runs[run].title);
  if (!cell) return element("td", "soft", label, "not run");
  const mixed = cell.outcome === "correct" && hasTrial(cell, (each) => each !== "correct");
  const button = element("button", `outcome ${cell.testFailure ? "failed" : cell.outcome}${mixed ? " mixed" : ""}`,
    element("span", "", cell.testFailure ? "test failed" : cell.outcome), element("span", "", cell.score));
  button.tabIndex = -1;
  button.dataset.run = run;
  button.addEventListener("click", () => openViewer(row, run));
  return element("td", "", label, button, cell.baseline && element("div", `was ${cell.baseline.moved}`, cell.baseline.brief));
}

const grid = {ordered: [], matching: [], columns: [], asked: null};

function drawMore() {
  const drawn = byId("grid").rows.length;
  byId("grid").append(...grid.matching.slice(drawn, drawn + PAGE).map((row, index) => {
    const name = element("th", "", row.name, row.pin && element("span", "soft", " (pin)"),
      row.test && element("span", "soft", ` in ${row.test}`));
    name.scope = "row";
    name.title = `${row.place}\n${parts[row.tags]}`;
    const startsScenario = row.scenario !== grid.matching[drawn + index - 1]?.scenario;
    return element("tr", startsScenario ? "first" : "",
      name, element("td", "expected soft", row.expect), grid.columns.map((run) => gridCell(row, run)));
  }));
  byId("more").hidden = byId("grid").rows.length === grid.matching.length;
}

function drawGrid({q = "", show = "all", only = ""}) {
  byId("search").value = q;
  byId("filter").value = show;
  byId("filter").value ||= "all"; // A link from another report may name what this one lacks.
  byId("only").selectedIndex = runNamed(only) + 1;
  const asked = JSON.stringify([q, show, only]);
  if (asked === grid.asked) return;
  grid.asked = asked;
  grid.columns = runNamed(only) < 0 ? [...runs.keys()] : [runNamed(only)];
  document.querySelectorAll(".grid th.run").forEach((head, run) => (head.hidden = !grid.columns.includes(run)));
  const terms = q.toLowerCase().split(/\s+/);
  grid.matching = grid.ordered.filter((row) => {
    const text = `${row.name} ${row.place} ${row.expect} ${parts[row.tags]}`.toLowerCase();
    return terms.every((term) => text.includes(term)) && passesFilter(row, byId("filter").value, grid.columns);
  });
  byId("matches").textContent =
    `${grid.matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}, worst first.`;
  byId("grid").replaceChildren();
  drawMore();
  byId("grid").querySelector("button")?.setAttribute("tabindex", 0);
}

// The grid is one tab stop. Arrow keys move within it.
function focusResult(button) {
  if (!button) return;
  byId("grid").querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  button.tabIndex = 0;
  button.focus();
  button.scrollIntoView({block: "nearest", inline: "nearest"});
}

function focusRow(index, run) {
  if (index < 0 || index >= grid.matching.length) return;
  while (byId("grid").rows.length <= index) drawMore();
  const line = byId("grid").rows[index];
  focusResult(line.querySelector(`[data-run='${run}']`) ?? line.querySelector("button"));
}

function moveInGrid(event) {
  const line = event.target.closest("tr"), index = line.sectionRowIndex;
  const results = [...line.querySelectorAll("button")], last = byId("grid").rows.length - 1;
  const toRow = {
    ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: last,
    PageDown: Math.min(index + 10, last), PageUp: Math.max(index - 10, 0),
  }[event.key];
  const sideways = {ArrowRight: 1, ArrowLeft: -1}[event.key];
  if (event.altKey || event.metaKey || (toRow === undefined && !sideways)) return;
  event.preventDefault();
  if (sideways) focusResult(results[results.indexOf(event.target) + sideways]);
  else focusRow(toRow, event.target.dataset.run);
}

function startGrid() {
  grid.ordered = worstFirst();
  byId("search").addEventListener("input", ({target}) => go({q: target.value}, {replace: Boolean(place().q)}));
  byId("filter").addEventListener("change", ({target}) => go({show: target.value}));
  byId("only").addEventListener("change", ({target}) => go({only: runs[target.selectedIndex - 1]?.title}));
  byId("more").addEventListener("click", () => focusRow(byId("grid").rows.length));
  byId("grid").addEventListener("keydown", moveInGrid);
  // These only scroll. Following them would replace the place in the address.
  for (const link of document.querySelectorAll("nav a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      byId(link.hash.slice(1)).focus();
      byId(link.hash.slice(1)).scrollIntoView();
    });
  }
}

if (runs.length) {
  startGrid();
  startViewer();
  addEventListener("popstate", draw);
  draw();
  if (place().show || place().q || place().only) byId("cases").scrollIntoView();
}
