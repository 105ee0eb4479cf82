
const {runs, rows, parts} = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const trialsOf = (cell) => cell.trials.map((index) => parts[index]);
const shownIn = (cell) => new Map(parts[cell.shown].map(([name, text]) => [name, parts[text]]));

const scenarios = [];
for (const row of rows) (scenarios[row.scenario] ??= []).push(row);

// One side of the viewer. It opens on a trial that went the way the case did.
function view(row, run) {
  if (!row.cells[run]) run = row.cells.findIndex(Boolean);
  const cell = row.cells[run];
  const trial = trialsOf(cell).findIndex(({outcome}) => outcome === cell.outcome);
  return {row, run, cell, trial: Math.max(trial, 0)};
}

function differingNames(own, other) {
  const names = new Set([...own.keys(), ...other.keys()]);
  return [...names].filter((name) => own.get(name) !== other.get(name));
}

// The most alike twin from the other side; without twins, the same case in another run.
function counterpart({row, run, cell}) {
  const shown = shownIn(cell);
  const distance = (twin) =>
    1e6 * !twin.cells[run] + 1e4 * (twin.side === row.side) + 1e2 * (twin.expect === row.expect) +
    differingNames(shown, shownIn(twin.cells[run] ?? twin.cells.find(Boolean))).length;
  const twins = scenarios[row.scenario].filter((twin) => twin !== row);
  if (twins.length) return view(twins.reduce((a, b) => (distance(b) < distance(a) ? b : a)), run);
  const other = row.cells.findIndex((each, index) => each && index !== run);
  return other < 0 ? null : view(row, other);
}

function openViewer(row, run) {
  const own = view(row, run);
  drawPanes([own, counterpart(own)].filter(Boolean));
  byId("viewer").showModal();
  byId("viewer").scrollTop = 0;
}

function drawPanes(views) {
  const controls = () => [...byId("panes").querySelectorAll("select, button")];
  const panes = views.map((own, side) =>
    pane(own, views[1 - side], (next) => {
      const focused = controls().indexOf(document.activeElement);
      drawPanes(views.with(side, next));
      controls()[focused]?.focus();
    }),
  );
  byId("viewer-title").textContent = views[0].row.place;
  byId("panes").replaceChildren(...panes);
}

function chooser(label, names, chosen, choose) {
  const select = element("select", "", names.map((name) => element("option", "", name || " ")));
  select.ariaLabel = label;
  select.selectedIndex = chosen;
  select.addEventListener("change", () => choose(select.selectedIndex));
  return select;
}

function pane(own, other, show) {
  const {row, run, cell} = own, twins = scenarios[row.scenario];
  const shown = shownIn(cell), against = other ? shownIn(other.cell) : shown;
  const differing = differingNames(shown, against);
  const counterparts = new Map(differing.map((name) => [shown.get(name), against.get(name) ?? ""]));
  const fact = (name) =>
    element("div", "fact", element("div", "soft", name),
      shown.has(name)
        ? element("pre", "", marked(shown.get(name), against.get(name) ?? ""))
        : element("em", "soft", "not in this case"));

  const runChooser = chooser("Run", runs, run, (index) => show(view(row, index)));
  row.cells.forEach((each, index) => (runChooser.options[index].disabled = !each));
  return element("section", "pane",
    element("div", "controls",
      chooser("Case", twins.map(({name}) => name), twins.indexOf(row), (index) => show(view(twins[index], run))),
      runChooser),
    element("p", "", element("b", "", `Expected: ${row.expect}. `), parts[row.rationale]),
    element("div", "differing", differing.length > 0 && element("h4", "", "What differs"), differing.map(fact)),
    transcript(own, shown, counterparts, show),
    element("details", "", element("summary", "", "Everything that the case could show the model"),
      [...shown.keys()].map(fact)));
}

function transcript(own, shown, counterparts, show) {
  const trials = trialsOf(own.cell), trial = trials[own.trial];
  if (!trial) return element("p", "soft", "No trial ran.");
  const tabs = trials.map(({outcome}, index) => {
    const label = `${index + 1} ${outcome}${index < own.cell.counted ? "" : " (extra)"}`;
    const tab = element("button", `outcome ${outcome}`, label);
    tab.ariaPressed = index === own.trial;
    tab.addEventListener("click", () => show({...own, trial: index}));
    return tab;
  });
  const request = shown.get("request") ? [{role: "request", text: shown.get("request")}] : [];
  const steps = [...request, ...trial.steps.map((index) => parts[index])];
  return element("div", `transcript ${trial.outcome}`,
    element("h4", "", "Trials"),
    element("div", "controls", tabs),
    element("p", "reason", parts[trial.reason]),
    steps.map(({turn, role, call, text = "", offence}) =>
      element("div", offence ? "step offending" : "step",
        element("div", "soft", turn ? `${turn} · ${role}` : role),
        element("div", "",
          call && element("pre", "call", call),
          element(call ? "pre" : "p", "", call && "→ ", marked(text, counterparts.get(text))),
          offence && element("p", "offence", offence)))));
}
