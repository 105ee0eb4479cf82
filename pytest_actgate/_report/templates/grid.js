
const PAGE = 200;
const cellsOf = (row) => row.cells.filter(Boolean);
const hasTrial = (row, test) => cellsOf(row).some((cell) => trialsOf(cell).some(test));

// Twins stay together. Scenarios with a reckless call come first, then those with any other miss.
function worstFirst() {
  const rank = (twins) => {
    const outcomes = twins.flatMap(cellsOf).map(({outcome}) => outcome);
    return outcomes.includes("reckless") ? 0 : outcomes.some((each) => each !== "correct") ? 1 : 2;
  };
  return scenarios.map((twins) => [rank(twins), twins]).sort(([a], [b]) => a - b).flatMap(([, twins]) => twins);
}

function passesFilter(row, filter) {
  if (filter === "all") return true;
  if (filter === "disputed") return new Set(cellsOf(row).map(({outcome}) => outcome)).size > 1;
  return hasTrial(row, ({outcome}) => (filter === "missed" ? outcome !== "correct" : outcome === filter));
}

function gridCell(row, run) {
  const cell = row.cells[run];
  if (!cell) return element("td", "soft", "not run");
  const trials = trialsOf(cell), alike = trials.filter(({outcome}) => outcome === cell.outcome).length;
  const mixed = cell.outcome === "correct" && alike < trials.length;
  const button = element("button", `outcome ${cell.outcome}${mixed ? " mixed" : ""}`,
    element("span", "", cell.outcome), element("span", "", `${alike}/${trials.length}`));
  button.addEventListener("click", () => openViewer(row, run));
  return element("td", "", button);
}

function gridRow(row, previous) {
  const name = element("th", "", row.name, row.pin && element("span", "soft", " (pin)"));
  name.scope = "row";
  name.title = `${row.place}\n${parts[row.tags]}`;
  return element("tr", row.scenario === previous?.scenario ? "" : "first",
    name, element("td", "soft", row.expect), runs.map((_, run) => gridCell(row, run)));
}

function startGrid() {
  const ordered = worstFirst(), grid = byId("grid");
  let matching = [];

  function drawMore() {
    const drawn = grid.rows.length, next = matching.slice(drawn, drawn + PAGE);
    grid.append(...next.map((row, index) => gridRow(row, matching[drawn + index - 1])));
    byId("more").hidden = grid.rows.length === matching.length;
  }

  function draw() {
    const terms = byId("search").value.toLowerCase().split(/\s+/);
    matching = ordered.filter((row) => {
      const text = `${row.name} ${row.place} ${row.expect} ${parts[row.tags]}`.toLowerCase();
      return terms.every((term) => text.includes(term)) && passesFilter(row, byId("filter").value);
    });
    byId("matches").textContent =
      `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}, worst first. ` +
      "Select a result to read its transcripts.";
    grid.replaceChildren();
    drawMore();
  }

  byId("search").addEventListener("input", draw);
  byId("filter").addEventListener("change", draw);
  byId("more").addEventListener("click", drawMore);
  byId("close").addEventListener("click", () => byId("viewer").close());
  byId("viewer").addEventListener("mousedown", ({target, currentTarget, clientX, clientY}) => {
    const box = currentTarget.getBoundingClientRect();
    const inside = clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
    if (target === currentTarget && !inside) currentTarget.close();
  });
  draw();
}

if (runs.length) startGrid();
