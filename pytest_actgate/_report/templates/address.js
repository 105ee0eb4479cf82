
const {runs, rows, parts} = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const trialsOf = (cell) => cell.trials.map((index) => parts[index]);
const runNamed = (title) => runs.findIndex((run) => run.title === title);
const rowsByKey = new Map(rows.map((row) => [row.key, row]));

const scenarios = [];
for (const row of rows) (scenarios[row.scenario] ??= []).push(row);

// The reader's place lives in the address alone, so links, Reload and Back all restore it.
// The grid reads `q`, `show` and `only`. The viewer reads `case`, `run` and `trial` for its first
// pane, and the same names with a 2 for its second.
const place = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function go(changes, {replace = false} = {}) {
  const kept = Object.entries({...place(), ...changes}).filter(([, value]) => value);
  history[replace ? "replaceState" : "pushState"](null, "", `#${new URLSearchParams(kept)}`);
  draw();
}

function draw() {
  drawGrid(place());
  drawViewer(place());
}
