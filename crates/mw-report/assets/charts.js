// The two charts of a term. Stored as pictures, thousands of them would not fit in the page.

/** Occurrences along the collection, a bar for each stretch of documents. */
function spreadChart(term) {
  const highest = Math.max(1, ...term.spread);
  const bar = (count, x) => {
    const height = Math.max(count / highest, 0.05);
    const title = svg("title", {}, counted(count, "occurrence"));
    return count > 0 && svg("rect", { x: x + 0.1, y: 1 - height, width: 0.8, height }, title);
  };
  const frame = { viewBox: `0 0 ${term.spread.length} 1`, preserveAspectRatio: "none" };
  const label = "Occurrences from the first document to the last";
  return svg("svg", { class: "spread", role: "img", "aria-label": label, ...frame }, term.spread.map(bar));
}

/** Bars for the observed documents by count, on a logarithmic axis, and a line for each model. */
function fitChart(term, models) {
  const [left, top, width, height] = [48, 6, 306, 180];
  const [lowest, highest] = [-1, Math.log10(term.section.documents) + 0.2];
  const step = width / term.cells.length;
  const x = (cell) => (cell + 0.5) * step;
  const y = (documents) => (height * (highest - Math.log10(Math.max(documents, 1e-4)))) / (highest - lowest);
  const text = (content, attributes) => svg("text", { "text-anchor": "middle", ...attributes }, content);

  const decades = Array.from({ length: Math.floor(highest) - lowest + 1 }, (_, index) => 10 ** (lowest + index));
  const grid = decades.flatMap((value) => [
    svg("line", { class: "grid", x1: 0, x2: width, y1: y(value), y2: y(value) }),
    text(compact(value), { x: -5, y: y(value) + 4, "text-anchor": "end" }),
  ]);
  const bars = term.observed.map((seen, cell) => {
    const box = { x: x(cell) - 0.36 * step, y: y(seen), width: 0.72 * step, height: height - y(seen) };
    return seen > 0 && svg("rect", { class: "bar", ...box }, svg("title", {}, counted(seen, "document")));
  });
  const lines = models.map((model, index) => {
    if (!term.fits[index]) return null;
    const points = term.fits[index][1].map((expected, cell) => `${x(cell)},${y(expected)}`).join(" ");
    const stroke = { stroke: model.colour, "stroke-width": model.key === term.best ? 2.5 : 1.1 };
    return svg("polyline", { points, fill: "none", ...stroke }, svg("title", {}, model.name));
  });
  const bestLine = lines[models.findIndex((model) => model.key === term.best)];
  const border = term.pooled && svg("line", { class: "border", x1: term.pooled * step, x2: term.pooled * step, y2: height });
  const marks = term.cells.map((label, cell) => text(label, { x: x(cell), y: height + 14 }));

  const label = "Observed and expected documents by count";
  return svg(
    "svg",
    { viewBox: `${-left} ${-top} ${left + width + 6} ${top + height + 36}`, role: "img", "aria-label": label },
    grid,
    // An inner svg cuts the lines off at the axis. The best is added again, which puts it on top.
    svg("svg", { width, height }, bars, border, lines, bestLine),
    marks,
    text("Occurrences in a document", { x: width / 2, y: height + 31 }),
    text("Documents", { transform: `translate(${10 - left} ${height / 2}) rotate(-90)` }),
  );
}
