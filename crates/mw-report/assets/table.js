// The table of terms. Only one page of it exists at a time, which keeps every keystroke quick.

const PAGE_ROWS = 50;
const CHOICE_MARKS = { accepted: "✓", rejected: "✕" };

const pageStart = (position) => position - (position % PAGE_ROWS);

function termRow(term, position, choice) {
  return html(
    "tr",
    { class: choice ?? "", "data-position": position },
    numberCell(whole(term.rank), "rank"),
    html("td", {}, html("span", { class: "text", lang: term.section.language }, term.text), tags(term)),
    numberCell(whole(term.cf), "cf"),
    numberCell(whole(term.df), "df"),
    numberCell(hundredths(term.burst), "wide"),
    numberCell(term.score >= 1000 ? whole(term.score) : significant(term.score), "wide"),
    html("td", { class: "choice", "aria-label": choice ?? "undecided" }, CHOICE_MARKS[choice]),
  );
}

/** Shows the page of `terms` that holds `position`. */
function drawTable(terms, position, choices) {
  const start = pageStart(position);
  const page = terms.slice(start, start + PAGE_ROWS);
  const rows = page.map((term, index) => termRow(term, start + index, choices.of(term)));
  rows[position - start]?.setAttribute("aria-current", "true");
  byId("rows").replaceChildren(...rows);
  byId("shown").textContent =
    page.length > 0 ? `${whole(start + 1)}–${whole(start + page.length)} of ${whole(terms.length)}` : "0 terms";
  byId("previous-page").disabled = start === 0;
  byId("next-page").disabled = start + PAGE_ROWS >= terms.length;
  rows[position - start]?.scrollIntoView({ block: "nearest" });
}

function drawSortOrder({ key, descending }) {
  for (const header of document.querySelectorAll("[data-sort]")) {
    header.ariaSort = header.dataset.sort !== key ? null : descending ? "descending" : "ascending";
  }
}

function drawNoMatch(section, matches) {
  const { terms, total } = section;
  const scope = terms.length < total ? ` This report holds only the best ${whole(terms.length)} of ${whole(total)}.` : "";
  byId("no-match").hidden = matches > 0;
  byId("no-match").textContent = total === 0 ? "No terms were found." : `No term matches.${scope}`;
}
