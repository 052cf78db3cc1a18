// Counts, dates and versions, in words.

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function day(iso) {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : DAY.format(date);
}

export function versionOf(version) {
  const { in_force_from: start, repealed, superseded, current_to: currentTo, kind } = version;
  const parts = [
    start ? `${kind === "legislation" ? "In force from" : "Dated"} ${day(start)}` : "Date unknown",
    version.as_enacted && "as enacted",
    currentTo && `current to ${day(currentTo)}`,
    superseded && `replaced ${day(superseded)}`,
    repealed && (repealed === "undated" ? "repealed" : `repealed ${day(repealed)}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function namesOf(files) {
  return files.length > 3 ? plural(files.length, "file") : files.join(", ");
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
