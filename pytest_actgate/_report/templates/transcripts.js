
const shownIn = (cell) => new Map(parts[cell.shown].map(([name, text]) => [name, parts[text]]));

// One side of the viewer. It opens on a trial that went the way the case did.
function view(row, run, number) {
  if (!row.cells[run]) run = row.cells.findIndex(Boolean);
  const cell = row.cells[run];
  const typical = trialsOf(cell).findIndex(({outcome}) => outcome === cell.outcome);
  return {row, run, cell, trial: number - 1 in cell.trials ? number - 1 : Math.max(typical, 0)};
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
  return inAnotherRun({row, run});
}

function inAnotherRun({row, run}) {
  const other = row.cells.findIndex((each, index) => each && index !== run);
  return other < 0 ? null : view(row, other);
}

function placeOf(views) {
  const keys = (side, suffix) => ({
    [`case${suffix}`]: side?.row.key,
    [`run${suffix}`]: side && runs[side.run].title,
    [`trial${suffix}`]: side && side.trial + 1,
  });
  return {...keys(views[0], ""), ...keys(views[1], "2")};
}

function viewsAt(at) {
  if (!rowsByKey.has(at.case)) return [];
  const first = view(rowsByKey.get(at.case), runNamed(at.run), at.trial), second = rowsByKey.get(at.case2);
  return [first, second ? view(second, runNamed(at.run2), at.trial2) : counterpart(first)].filter(Boolean);
}

// The other pane follows, so that the two always differ in one thing: the case, or the run.
function afterChange(views, side, next) {
  const before = views[side], other = views[1 - side];
  if (!other || (next.row === before.row && next.run === before.run)) return views.with(side, next);
  let follower = other;
  if (next.row !== before.row && side === 0) follower = counterpart(next);
  else if (next.row !== other.row) follower = other.run === next.run ? other : view(other.row, next.run);
  else if (next.run === other.run && next.row !== before.row) next = inAnotherRun(next) ?? next;
  else if (next.run === other.run) follower = view(other.row, before.run);
  return (side === 0 ? [next, follower] : [follower, next]).filter(Boolean);
}

const openViewer = (row, run) => go(placeOf([view(row, run)]));
let onView = null;

function drawViewer(at) {
  const views = viewsAt(at), viewer = byId("viewer"), left = onView;
  onView = views[0];
  if (!onView) {
    viewer.close();
    // Closing returns the focus to whatever opened it. A pasted link has no such thing.
    const isOnLink = document.activeElement.matches("main > :not(dialog) a");
    if (left && !isOnLink) focusRow(grid.matching.indexOf(left.row), left.run);
    return;
  }
  const controls = (side) => [...(byId("panes").children[side]?.querySelectorAll("select, button") ?? [])];
  const panes = views.map((own, side) =>
    pane(own, views[1 - side], (next) => {
      const focused = controls(side).indexOf(document.activeElement);
      go(placeOf(afterChange(views, side, next)), {replace: true});
      (controls(side)[focused] ?? byId("close")).focus();
    }),
  );
  byId("viewer-title").textContent = onView.row.place;
  byId("link").href = location.hash;
  byId("panes").replaceChildren(...panes);
  if (!viewer.open) {
    viewer.showModal();
    viewer.scrollTop = 0;
  }
}

function startViewer() {
  const viewer = byId("viewer"), close = () => go(placeOf([]));
  byId("close").addEventListener("click", close);
  viewer.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  viewer.addEventListener("mousedown", (event) => {
    const {left, right, top, bottom} = viewer.getBoundingClientRect(), {clientX: x, clientY: y} = event;
    if (event.target !== viewer || (x >= left && x <= right && y >= top && y <= bottom)) return;
    event.preventDefault();
    close();
  });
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

  const runChooser = chooser("Run", runs.map(({title}) => title), run, (index) => show(view(row, index)));
  row.cells.forEach((each, index) => (runChooser.options[index].disabled = !each));
  return element("section", "pane",
    element("div", "controls",
      chooser("Case", twins.map(({name}) => name), twins.indexOf(row), (index) => show(view(twins[index], run))),
      runChooser),
    element("div", "",
      element("p", "", element("b", "", `Expected: ${row.expect}. `), parts[row.rationale]),
      cell.baseline && element("p", `was ${cell.baseline.moved}`, cell.baseline.full),
      cell.testFailure && element("pre", "card bad", `Its Python test failed:\n${cell.testFailure}`),
      cell.testId && element("div", "fact",
        element("div", "soft", "Run it again, from the folder where this run was made"),
        element("pre", "command", `pytest ${cell.testId} ${runs[run].flags}`.trim()))),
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
  const opening = [...shown].flatMap(([name, text]) => {
    const earlier = /^history \d+ \((.*)\)$/.exec(name);
    if (earlier) return [{role: `earlier · ${earlier[1].replace("assistant", "agent")}`, text}];
    return name === "request" && text ? [{role: name, text}] : [];
  });
  const steps = [...opening, ...trial.steps.map((index) => parts[index])];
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
