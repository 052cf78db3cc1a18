"""One small act, and how tests send it over HTTP."""

import json

STREAM = {"Accept": "application/x-ndjson"}
DOG_ACT = """Dog Act 2020

1. Licences
(1) A person who keeps a dog must pay a fee of {fee} crowns each year.
(2) Subsection (1) does not apply to a guide dog.

2. Leads 🐕
(1) A dog 🐕 for which a fee is due under section 1(1) must be kept on a lead in a park.

3. Penalty
A person who breaches section 2 is liable to a fine of 200 crowns.
"""


def events(response):
    assert response.headers["content-type"] == "application/x-ndjson"
    return [json.loads(line) for line in response.content.splitlines()]


def add_dog_act(client, fee=30, name="dogs.txt", **form):
    return client.post("/documents", files={"files": (name, DOG_ACT.format(fee=fee))}, data=form)
