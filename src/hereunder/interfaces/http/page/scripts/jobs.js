// Long writes, which the server runs on even if the page is reloaded, and which can be cancelled.

import { call, stream } from "./api.js";

/** The ids of the jobs that this page started, and shows where it started them. */
export const ownJobs = new Set();

/** Cancels a job that runs, or forgets one that has ended. */
export const endJob = (id) => call("job", { method: "DELETE", query: { id } });

/**
 * Resolves to the result. `signal` cancels the job, not the request: only the server can tell
 * whether it stopped in time, which it does with an error that is `cancelled`.
 */
export async function runJob(path, { signal, ...request }) {
  let id;
  // If this fails, the job's own stream tells what became of it.
  const end = () => id && endJob(id).catch(() => {});
  const onJob = (given) => {
    ownJobs.add((id = given));
    if (signal.aborted) end();
  };
  signal.addEventListener("abort", end);
  try {
    const { result } = await stream(path, { ...request, onJob });
    await end();
    return result;
  } catch (error) {
    if (error.status) await end(); // otherwise only the connection is lost, and the job goes on
    throw error;
  } finally {
    signal.removeEventListener("abort", end);
  }
}
