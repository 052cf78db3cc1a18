"""The OpenAPI document, and a page that renders it for reading with no script."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from fastapi import APIRouter, Request
from markdown_it import MarkdownIt
from starlette.responses import HTMLResponse, JSONResponse, Response

from hereunder.interfaces.http.jobs import Job
from hereunder.interfaces.http.reading import LinkedProvision
from hereunder.interfaces.http.work import JSON_LINES
from hereunder.types.cases import Case
from hereunder.types.law import Provision

router = APIRouter(include_in_schema=False)
Schema = dict[str, Any]

INTRODUCTION = f"""\
Answers legal questions from the law in one library. Its results are those that the command line
prints with `--json`.

If the server has a token, send it as `Authorization: Bearer TOKEN`. Every failure is
`{{"error": "..."}}` with a 4xx or 5xx status. After a 429, wait for `Retry-After` seconds.

A route that streams does so when sent `Accept: {JSON_LINES}`. Each line is an object whose `event`
is `progress` (with `task`, `done`, `total`) or `issue` (with `issue`), and the last is `result`
(with `result`, and `seal` for an answer) or `error` (with `error`, `status`).
"""
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hereunder API</title><link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="docs.css"><main>{}</main></html>"""
_STYLE = """
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1, h2 { font-family: Georgia, serif; margin-top: 3rem }
h3 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid #8884 }
h3, code { font-family: ui-monospace, monospace }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: .9rem }
th, td { padding: .3rem 1.5rem .3rem 0; text-align: left; vertical-align: top }
tr { border-bottom: 1px solid #8883 }
"""


def _document(request: Request) -> Schema:
    document: Schema = request.app.openapi()
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}] if request.app.state.settings.token else []
    for kind in (Provision, LinkedProvision, Case, Job):
        described = document["components"]["schemas"][kind.__name__]["properties"]
        for field in fields(kind):
            if "private" in field.metadata:
                described.pop(field.name, None)
    return document


@router.get("/openapi.json")
def openapi(request: Request) -> Response:
    return JSONResponse(_document(request))


@router.get("/docs")
def docs(request: Request) -> Response:
    markdown = "\n\n".join(_sections(_document(request)))
    return HTMLResponse(_PAGE.format(MarkdownIt().enable("table").render(markdown)))


@router.get("/docs.css")
def style() -> Response:
    return Response(_STYLE, media_type="text/css")


def _sections(document: Schema) -> Iterator[str]:
    objects = dict(document["components"]["schemas"])
    routes = {
        f"{method.upper()} {path}": route
        for path, methods in document["paths"].items()
        for method, route in methods.items()
    }
    yield f"# Hereunder API\n\n{INTRODUCTION}\nFor programs: [openapi.json](openapi.json)."
    rows = [(f"[{n}](#{r['operationId']})", r["description"]) for n, r in routes.items()]
    yield _table(
        ("Route", "Use"), [(name, use.partition(". ")[0].rstrip(".")) for name, use in rows]
    )
    yield "## Routes"
    for name, route in routes.items():
        yield f'<h3 id="{route["operationId"]}">{name}</h3>\n\n{route["description"]}'
        if parameters := route.get("parameters"):
            properties = {p["name"]: p["schema"] for p in parameters}
            required = [p["name"] for p in parameters if p["required"]]
            yield _fields("In the query", {"properties": properties, "required": required})
        for media_type, body in route.get("requestBody", {}).get("content", {}).items():
            schema = body["schema"].get("anyOf", [body["schema"]])[0]  # it may be optional
            yield _fields(f"In the {media_type} body", objects.pop(_name(schema)))
        content = next(iter(route["responses"].values()))["content"]
        forms = (_type(c["schema"]) if "schema" in c else f"`{t}`" for t, c in content.items())
        yield f"Returns {' or '.join(forms)}."
    yield "## Objects"
    for name, schema in objects.items():
        yield f'<h3 id="{name}">{name}</h3>\n\n{schema.get("description", "")}'
        yield _fields("Key", schema)


def _fields(title: str, schema: Schema) -> str:
    rows = []
    for name, field in schema["properties"].items():
        note = field.get("description", "")
        if field.get("default"):
            note += f" Default: `{field['default']}`."
        mark = " (required)" * (title != "Key" and name in schema.get("required", ()))
        rows.append((f"`{name}`{mark}", _type(field), note))
    return _table((title, "Type", ""), rows)


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return f"[{_name(schema)}](#{_name(schema)})"
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if values := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return ", ".join(f"`{value}`" for value in values)
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    return (
        "file"
        if "contentMediaType" in schema
        else str(schema.get("format", schema.get("type", "any")))
    )


def _name(schema: Schema) -> str:
    return str(schema["$ref"].rpartition("/")[2])


def _table(header: tuple[str, ...], rows: list[Any]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
