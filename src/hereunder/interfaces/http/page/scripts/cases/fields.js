// The fields of a case, as the forms that approve, edit and import one show them.

import { dateInput, input, select, textarea } from "../ui/controls.js";

const required = () => textarea({ required: true });
const STATUSES = Object.entries({ approved: "Approved", draft: "Draft" });

export const CASE_FIELDS = {
  question: { label: "Question", control: required },
  answer: { label: "Answer", control: required },
  facts: { label: "Facts", control: textarea },
  support: { label: "Supporting passage", control: textarea },
  rests_on: {
    label: "Rests on",
    control: () => textarea({ placeholder: "One citation a line" }),
    separator: "\n",
  },
  source: { label: "Source", control: input },
  date: { label: "Date", control: dateInput },
  author: { label: "Author", control: input },
  matter: { label: "Matter", control: input },
  tags: {
    label: "Tags",
    control: () => input({ placeholder: "Separated by commas" }),
    separator: ", ",
  },
  status: { label: "Status", control: () => select(STATUSES) },
  id: { label: "Id" },
  url: { label: "URL" },
};
