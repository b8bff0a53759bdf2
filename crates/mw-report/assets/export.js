// Saving terms as the lists that --known and --reject read.

const LIST_NAMES = { accepted: "known.txt", rejected: "rejected.txt" };

/** One line. The apostrophe keeps a spreadsheet from seeing a formula, and mw drops it again. */
const listLine = (term) => `${term.text.replace(/[\t-\r]+/g, " ").replace(/^[=+\-@]/, "'$&")}\n`;

function saveList(name, terms) {
  const file = new Blob([...new Set(terms.map(listLine))], { type: "text/plain;charset=utf-8" });
  html("a", { href: URL.createObjectURL(file), download: name }).click();
}
