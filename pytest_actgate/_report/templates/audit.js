"use strict";
// The page holds every call, and draws a part at a time. The address holds the filters.
const AT_ONCE = 200;
const byId = (id) => document.getElementById(id);
const { judged, texts, calls } = JSON.parse(byId("data").textContent);
let matching = [];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function badge(call) {
  if (call.risk !== null) {
    return element("span", { className: call.risk >= 7 ? "risk high" : "risk" }, `risk ${call.risk}`);
  }
  return judged ? element("span", { className: "risk unknown" }, "not rated") : "";
}

function details(call) {
  const list = element("dl", {});
  const add = (name, ...content) => list.append(element("dt", {}, name), element("dd", {}, ...content));
  const block = (text) => element("pre", {}, text);
  const folded = (label, text) => element("details", {}, element("summary", {}, label), block(text));
  add("person said", block(texts[call.request]));
  add("arguments", block(call.args));
  for (const [heading, reason, labels] of call.votes) {
    add(heading, reason, element("div", { className: "soft" }, labels));
  }
  add(call.failed ? "error" : "result", block(call.result));
  if (call.steps.length) {
    add("before it", folded("The steps that the judges read", call.steps.map((n) => texts[n]).join("")));
  }
  if (texts[call.system]) add("system", folded("The system prompt", texts[call.system]));
  add("call", element("a", { href: `#${call.id}` }, call.id), ` in ${call.place}`);
  return list;
}

function row(call, open) {
  const tool = element("b", {}, call.tool);
  const summary = element("summary", {}, badge(call), tool, " ", element("code", {}, call.args.slice(0, 200)));
  return element("details", { className: "call", id: call.id, open }, summary, details(call));
}

function searchable(call) {
  const parts = [call.id, call.tool, call.args, call.result, call.place, texts[call.request], ...call.votes.flat()];
  return (call.searchable ??= parts.join("\n").toLowerCase());
}

function drawMore() {
  const start = byId("calls").children.length;
  const opensFirst = matching.length === 1 || matching[0]?.risk != null;
  const rows = matching.slice(start, start + AT_ONCE).map((call, n) => row(call, opensFirst && start + n === 0));
  byId("calls").append(...rows);
  const drawn = start + rows.length;
  const left = matching.length - drawn;
  const number = (n) => n.toLocaleString("en");
  byId("calls").hidden = drawn === 0;
  byId("count").textContent =
    `${number(matching.length)} of ${number(calls.length)} calls` + (left ? `, the first ${number(drawn)} shown` : "");
  byId("more").hidden = left === 0;
  byId("more").textContent = `Show ${number(Math.min(left, AT_ONCE))} more of ${number(left)}`;
  return rows;
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const cluster = Number(byId("cluster").value);
  matching = calls.filter(
    (call) => (!cluster || call.cluster === cluster) && words.every((word) => searchable(call).includes(word)),
  );
  byId("calls").replaceChildren();
  drawMore();
}

function followAddress() {
  const fragment = location.hash.slice(1);
  const wanted = new URLSearchParams(fragment.startsWith("call-") ? { search: fragment } : fragment);
  byId("search").value = wanted.get("search") ?? "";
  byId("cluster").value = wanted.get("cluster") ?? "";
  filter();
  if (fragment) showCalls();
}

function showCalls() {
  byId("calls-heading").focus({ preventScroll: true });
  byId("calls-heading").scrollIntoView();
}

function followFilters() {
  const chosen = ["cluster", "search"].map((id) => [id, byId(id).value]).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  filter();
}

if (calls.length) {
  byId("filters").addEventListener("input", followFilters);
  byId("more").addEventListener("click", () => drawMore()[0].querySelector("summary").focus());
  // A link to the cluster that is already chosen changes no address.
  byId("clusters").addEventListener("click", (event) => event.target.hash === location.hash && showCalls());
  addEventListener("hashchange", followAddress);
  followAddress();
}
