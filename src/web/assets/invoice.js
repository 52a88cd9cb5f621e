// Links an invoice's fields with their places in its document, and keeps its table of lines summed.

/** The field that a click on the document's text fills. */
let activeField = /** @type {HTMLInputElement | null} */ (null);
let activePath = "";

/** @param {string} path */
const fieldOf = (path) => document.getElementById(`field-${path}`);

/** Highlights the active value's marks, and scrolls the document, but not the page, to the last of them. */
function showMarks() {
  let last = null;
  for (const mark of document.querySelectorAll("[data-mark]")) {
    if (mark.classList.toggle("active", mark.getAttribute("data-mark") === activePath)) last = mark;
  }
  const paper = last?.closest(".paper");
  if (!last || !paper) return false;
  const [own, frame] = [last.getBoundingClientRect(), paper.getBoundingClientRect()];
  if (own.top < frame.top || own.bottom > frame.bottom) paper.scrollBy(0, own.top - frame.top - frame.height / 2);
  return true;
}

/** @param {HTMLElement} control */
function activate(control) {
  const field = /** @type {HTMLElement | null} */ (control.closest("[data-path]"));
  activeField?.classList.remove("active");
  activeField = field && control instanceof HTMLInputElement ? control : null;
  activeField?.classList.add("active");
  activePath = field?.dataset.path ?? "";
  if (showMarks() || field?.dataset.file === undefined) return;
  // The value stands in another attachment, such as the invoice's boleto.
  const tab = document.querySelector(`#document nav a[href$="?file=${field.dataset.file}"]:not([aria-current])`);
  if (tab instanceof HTMLElement) tab.click();
}

/**
 * @param {HTMLInputElement} field
 * @param {DOMStringMap} phrase
 */
function fill(field, { text = "", amount, date }) {
  const isFigure = field.inputMode === "decimal";
  field.focus({ preventScroll: true });
  field.select();
  // Unlike setting the value, this can be undone.
  document.execCommand("insertText", false, (isFigure ? amount : "date" in field.dataset ? date : text) ?? text);
}

/**
 * A marked value leads to its field, unless the active field is in need of a value. Any other text fills that field.
 * @param {MouseEvent} event
 */
function pick({ clientX, clientY }) {
  const below = /** @type {(HTMLElement | SVGElement)[]} */ (document.elementsFromPoint(clientX, clientY));
  const marks = below.filter((each) => each.dataset.mark !== undefined);
  const phrase = below.find((each) => each.dataset.text !== undefined)?.dataset;
  const instead = marks.find((each) => each.classList.contains("instead"));
  const needsValue = activeField?.value === "" || activeField?.closest("[data-path]")?.querySelector(".misread");
  const isOwn = marks.some((each) => each.dataset.mark === activePath && each !== instead);
  if (activeField && phrase && !isOwn && (marks.length === 0 || needsValue)) return fill(activeField, phrase);
  const control = fieldOf((instead ?? marks[0])?.dataset.mark ?? "")?.querySelector("input, select");
  if (control instanceof HTMLElement) control.focus();
}

/**
 * Reads a figure as far as a running sum needs it. The server reads it again, and asks if it is in doubt.
 * @param {string} text
 */
function figure(text) {
  const [, whole, fraction] = /^(.*?)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(text.trim()) ?? [];
  return Number(`${whole.replace(/[^-\d]/g, "")}.${fraction ?? 0}`) || 0;
}

/** @param {Element} table */
function sumLines(table) {
  const nets = /** @type {NodeListOf<HTMLInputElement>} */ (table.querySelectorAll('input[name$="/net"]'));
  const sum = [...nets].reduce((all, net) => all + figure(net.value), 0);
  const options = /** @type {const} */ ({ minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: true });
  const output = table.querySelector("output");
  if (output) output.value = sum.toLocaleString(document.documentElement.lang, options);
}

/** @param {Element} table */
function addLine(table) {
  const rows = table.querySelectorAll("tbody tr");
  const last = rows[rows.length - 1];
  const isUnused = !last.hasAttribute("hidden") && [...last.querySelectorAll("input")].every(({ value }) => !value);
  const row = isUnused ? last : /** @type {Element} */ (last.cloneNode(true));
  if (!isUnused) {
    for (const input of row.querySelectorAll("input")) {
      input.name = input.name.replace(/\d+/, String(rows.length));
      input.ariaLabel = input.ariaLabel?.replace(/\d+/, String(rows.length + 1)) ?? null;
      input.value = "";
    }
    row.removeAttribute("hidden");
    last.after(row);
  }
  row.querySelector("input")?.focus();
}

/**
 * The row stays in the form, where a blank row is no line.
 * @param {Element} row
 */
function removeLine(row) {
  for (const input of row.querySelectorAll("input")) input.value = "";
  row.setAttribute("hidden", "");
}

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("input, select, textarea")) activate(target);
});
document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const [table, row] = [event.target.closest(".line-table"), event.target.closest("tr")];
  if (event.target.closest(".paper")) pick(event);
  else if (table && event.target.matches("[data-add-line]")) addLine(table);
  else if (row && event.target.matches("[data-clear-line]")) removeLine(row);
  if (table) sumLines(table);
  const link = event.target.closest('a[href^="#field-"]')?.getAttribute("href");
  const control = link && document.getElementById(link.slice(1))?.querySelector("input, select");
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.focus();
  }
});
document.addEventListener("input", ({ target }) => {
  const table = target instanceof Element && target.closest(".line-table");
  if (table) sumLines(table);
});
for (const view of document.querySelectorAll(".split-view")) {
  new MutationObserver(showMarks).observe(view, { childList: true });
}
