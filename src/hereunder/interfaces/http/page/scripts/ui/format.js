// Counts, dates and versions, in words.

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function day(iso) {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : DAY.format(date);
}

export function versionOf({ in_force_from: start, repealed, superseded }) {
  const parts = [
    start ? `In force from ${day(start)}` : "Date unknown",
    superseded && `replaced ${day(superseded)}`,
    repealed && (repealed === "undated" ? "repealed" : `repealed ${day(repealed)}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
}

export function listed(text, separator) {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
