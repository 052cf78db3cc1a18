// A place to drop files, with a button for those who would rather choose them.

import { button } from "../ui/controls.js";
import { h, toast } from "../ui/dom.js";

export function dropTarget({ title, label, hint, onFiles, multiple = false, kind = "" }) {
  const chooser = h("input", { type: "file", multiple, hidden: true });
  const choose = button(label, () => chooser.click());
  const element = h(`.drop${kind}`, title && h("h2", title), choose, h("p.small", hint), chooser);
  chooser.addEventListener("change", () => {
    const files = [...chooser.files];
    chooser.value = ""; // so that the same file can be chosen again
    if (files.length) onFiles(files);
  });
  element.addEventListener("dragover", () => element.classList.add("over"));
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", async ({ dataTransfer }) => {
    element.classList.remove("over");
    const entries = [...dataTransfer.items].map((item) => item.webkitGetAsEntry());
    const isFolder = entries.some((entry) => entry?.isDirectory);
    const files = isFolder ? await filesIn(entries.filter(Boolean)) : [...dataTransfer.files];
    if (files.length) onFiles(files);
    else if (isFolder) toast("That folder holds no files.");
  });
  return element;
}

/** Each is named by its place in the folder, since two may share a name. */
async function filesIn(entries) {
  const files = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = entry.createReader();
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch; (batch = await next()).length;) files.push(...(await filesIn(batch)));
  }
  return files;
}
