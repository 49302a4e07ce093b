// What has been typed or drawn in a form and not yet sent. The tab keeps it, so it outlasts a refusal,
// Escape, another dialog, Back and a reload.

const namedFields = (form) => [...form.elements].filter((field) => field.name);
export const fieldValue = (field) => (field.type === "checkbox" ? field.checked : field.value);

function drawnValue(field) {
  if (field.type === "checkbox") return field.defaultChecked;
  if (field.tagName !== "SELECT") return field.defaultValue;
  return (field.querySelector("[selected]") ?? field.options[0])?.value;
}

function storageKey(field) {
  const { page } = field.closest(".gm").dataset;
  const { keepAs, action } = field.form.dataset;
  return JSON.stringify(["gmkit", page, keepAs ?? action, field.name]);
}

export function keepUnsent(field) {
  if (!field.name || !field.form) return;
  // A form that sends every change has its menus and boxes drawn as Python says, even after a refusal.
  if ("live" in field.form.dataset && field.matches("select, [type=checkbox]")) return;
  sessionStorage.setItem(
    storageKey(field),
    JSON.stringify({ value: fieldValue(field), over: drawnValue(field) }),
  );
}

// Each field shows what is kept for it, unless Python has since drawn a new value there.
export function showUnsent(stage) {
  for (const form of stage.querySelectorAll("form")) {
    if (form.isSending) continue;
    for (const field of namedFields(form)) {
      const kept = JSON.parse(sessionStorage.getItem(storageKey(field)));
      const value = kept?.over === drawnValue(field) ? kept.value : drawnValue(field);
      if (value !== fieldValue(field)) field[field.type === "checkbox" ? "checked" : "value"] = value;
    }
  }
}

// The fields to send, less the blank ones, and a function that forgets them once they have been used.
export function takeFields(form) {
  const fields = {};
  const sent = new Map();
  for (const field of namedFields(form)) {
    if (fieldValue(field) !== "" || "sendsBlank" in field.dataset) fields[field.name] = fieldValue(field);
    sent.set(storageKey(field), sessionStorage.getItem(storageKey(field)));
  }
  function forget() {
    for (const [key, kept] of sent) {
      if (sessionStorage.getItem(key) === kept) sessionStorage.removeItem(key);
    }
  }
  return { fields, forget };
}
