// Marks the page as busy, for screen readers and tests, while work goes on outside the core.

let tasks = 0;

export async function whileBusy<Result>(task: Promise<Result>): Promise<Result> {
  tasks++;
  document.body.ariaBusy = 'true';
  try {
    return await task;
  } finally {
    if (--tasks === 0) document.body.ariaBusy = null;
  }
}
