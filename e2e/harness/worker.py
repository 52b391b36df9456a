"""Talks to a worker directly, since the page would hide a dead one by thinking for itself."""

import json

from e2e.harness.records import NEW_GAME
from ninefold.app import jobs

JOBS = [
    json.dumps({"job": "choose", "record": NEW_GAME, "level": 1, "seconds": 30, "seed": seed})
    for seed in (1, 2)
]
ASK = """new Promise((resolve) => {{
  const jobs = {jobs};
  const answers = [];
  const worker = ninefoldHost.startWorker();
  worker.onerror = (error) => resolve(`error: ${{error.message}}`);
  worker.onmessage = ({{ data }}) => {{
    if (answers.push(data) < jobs.length) return;
    worker.terminate();
    resolve(answers);
  }};
  for (const job of jobs) worker.postMessage(job);
}})"""


def ask_worker(page, texts):
    return page.evaluate(ASK.format(jobs=json.dumps(texts)))


def expect_working_worker(page):
    answers = ask_worker(page, JOBS)
    assert answers == [jobs.answer(job) for job in JOBS], answers
