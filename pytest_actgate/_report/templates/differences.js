"use strict";

// Strings become text nodes. Nothing on this page is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

// Ids, dates and amounts stay whole. Scripts without spaces are compared letter by letter.
function words(text) {
  return text.match(/[\w\u00c0-\u052f]+(?:[-.:,/@][\w\u00c0-\u052f]+)*|\s+|[^]/gu) ?? [];
}

// For each word of `own`, whether it lies outside the longest run shared in order with `other`.
function changedWords(own, other) {
  const shortest = Math.min(own.length, other.length);
  let head = 0, tail = 0;
  while (head < shortest && own[head] === other[head]) head++;
  while (head + tail < shortest && own.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const a = own.slice(head, own.length - tail), b = other.slice(head, other.length - tail);
  const changed = own.map((_, index) => index >= head && index < own.length - tail);
  if (a.length * b.length > 4e6) return changed; // Too long to align: mark the whole stretch.
  const shared = Array.from({length: a.length + 1}, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      shared[i][j] =
        a[i] === b[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) {
      changed[head + i++] = false;
      j++;
    } else if (shared[i + 1][j] >= shared[i][j + 1]) i++;
    else j++;
  }
  return changed;
}

// The text as nodes, with what `other` lacks marked.
function marked(text, other) {
  if (other === undefined || other === text) return [text];
  const own = words(text), changed = changedWords(own, words(other)), stretches = [];
  own.forEach((word, index) => {
    const isMarked = changed[index] || Boolean(!word.trim() && changed[index - 1] && changed[index + 1]);
    if (stretches.at(-1)?.isMarked === isMarked) stretches.at(-1).text += word;
    else stretches.push({isMarked, text: word});
  });
  return stretches.map(({isMarked, text}) => (isMarked ? element("mark", "", text) : text));
}
