// The keyboard.

/** The name of the action that a key asks for, if any. */
function actionFor(event) {
  if (event.isComposing || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (event.target.matches("input")) {
    const leaves = key === "enter" || (key === "arrowdown" && event.target.type === "search");
    return leaves ? "focusList" : null;
  }
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? "undo" : null;
  if (event.target.matches("select") && (key.startsWith("arrow") || key === "enter")) return null;
  if (event.target.matches("button") && key === "enter") return null;
  // A key held a moment too long must not decide terms that the user has not seen.
  if (event.repeat && ["a", "r"].includes(key)) return null;
  return {
    a: "accept",
    r: "reject",
    c: "clear",
    u: "undo",
    j: "next",
    k: "previous",
    arrowdown: "next",
    arrowup: "previous",
    arrowright: "nextPage",
    arrowleft: "previousPage",
    enter: "open",
    escape: "close",
    "/": "focusSearch",
  }[key];
}

function listenToKeys(actions) {
  addEventListener("keydown", (event) => {
    const action = !byId("terms").hidden && actions[actionFor(event)];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
