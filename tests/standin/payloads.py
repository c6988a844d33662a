"""What Discord refuses in a request's body: its stated limits, and its OpenAPI description."""

from functools import cache
from pathlib import Path

import orjson

DESCRIPTION = Path(__file__).parents[3] / "shared" / "discord-api" / "openapi.json"
UPLOAD_LIMIT = 10 * 2**20
LONGEST = {"label": 80, "custom_id": 100, "placeholder": 150, "content": 4000, "url": 512}


def flattened(components, in_order=False):
    found = list(components)
    for at, part in enumerate(found, 1):
        inner = part.get("components")
        if one := part.get("accessory") or part.get("component"):
            inner = [*(inner or ()), one]
        if inner:
            where = at if in_order else len(found)
            found[where:where] = inner
    return found


def message_problem(body, files, v2):
    """`files` are the sizes of this request's uploads, by name."""
    parts = flattened(body.get("components") or ())
    if v2 and (body.get("content") or body.get("embeds")):
        return "a V2 message has no content or embeds"
    if len(body.get("content") or "") > 2000:
        return "content over 2,000 characters"
    if len(str(body.get("nonce", ""))) > 25:
        return "a nonce over 25 characters"
    if len(parts) > 40:
        return "over 40 components"
    if len(files) > 10 or sum(files.values()) > UPLOAD_LIMIT:
        return "too much uploaded"
    return _parts_problem(parts, files, v2)


def modal_problem(body):
    parts = flattened(body.get("components") or ())
    if not 1 <= len(body.get("components") or ()) <= 5:
        return "a modal has 1 to 5 components"
    titles = [body.get("title", ""), *(part["label"] for part in parts if part.get("label"))]
    if not all(1 <= len(title) <= 45 for title in titles):
        return "a modal's title and labels have 1 to 45 characters"
    if any(len(part.get("description") or "") > 100 for part in parts):
        return "a description over 100 characters"
    if any(part.get("disabled") for part in parts):
        return "nothing in a modal is disabled"
    return _parts_problem([*parts, {"type": 0, "custom_id": body.get("custom_id", "")}], {}, True)


def _parts_problem(parts, files, v2):
    ids, length = [], 0
    for part in parts:
        kind = part["type"]
        for key, value in part.items():
            if key in LONGEST and value is not None and not 0 < len(value) <= LONGEST[key]:
                return f"a {key} of {len(value)} characters"
        if "custom_id" in part:
            ids.append(part["custom_id"])
        if kind == 2:
            continue
        if kind > 8 and not v2:
            return "a V2 component without the flag"
        if kind == 10:
            length += len(part["content"])
        elif problem := _part_problem(kind, part, files):
            return problem
    if length > 4000:
        return "text over 4,000 characters"
    return "a custom_id is repeated" if len(set(ids)) < len(ids) else None


def _part_problem(kind, part, files):
    if kind == 1:
        row = part["components"]
        if not 1 <= len(row) <= (5 if all(each["type"] == 2 for each in row) else 1):
            return "a row has 1 to 5 buttons or one select"
    elif kind == 3:
        options = part["options"]
        if not 1 <= len({option["value"] for option in options}) == len(options) <= 25:
            return "a select has 1 to 25 different options"
        texts = [
            each.get(key) or "" for each in options for key in ("label", "value", "description")
        ]
        if max(map(len, texts)) > 100:
            return "an option over 100 characters"
    elif kind in (9, 17):
        if not 1 <= len(part["components"]) <= (3 if kind == 9 else 40):
            return "a section or container is empty or too full"
    elif kind in (11, 12, 13):
        items = part.get("items", [part])
        if not 1 <= len(items) <= 10:
            return "a gallery has 1 to 10 items"
        for item in items:
            scheme, _, name = (item.get("media") or item["file"])["url"].partition("://")
            if scheme == "attachment" and name not in files:
                return "attachment:// names a file that is not uploaded"
            if len(item.get("description") or "") > 1024:
                return "a description over 1,024 characters"
    return None


_verdicts = {}


def description_problem(method, route, body):
    """The validator takes milliseconds, so it sees only the first body of each shape."""
    key = method, route, _shape(body)
    if key not in _verdicts:
        validator = _validator(method.lower(), f"/{route}")
        error = validator and next(validator.iter_errors(body), None)
        _verdicts[key] = error and f"{error.json_path}: {error.message[:200]}"
    return _verdicts[key]


def _shape(value):
    """Keys, types, and the numbers that are small enough to be choices."""
    kind = type(value)
    if kind is dict:
        return (*value, *[str if type(each) is str else _shape(each) for each in value.values()])
    if kind is list:
        return frozenset(map(_shape, value))
    return value if kind is int and value < 2**25 else kind


@cache
def _description():
    # It is a preview: its unions overlap, and it lacks what the live API is known to allow.
    described = orjson.loads(DESCRIPTION.read_bytes().replace(b'"oneOf":', b'"anyOf":'))
    schemas = described["components"]["schemas"]
    schemas["SnowflakeType"]["type"] = ["string", "integer"]
    schemas["ChannelTypes"]["anyOf"].append({"const": 16})
    return described


def _any_of(validator, schemas, instance, _):
    """Several times as quick as jsonschema's own, which lists every error of every branch."""
    errors = []
    for schema in schemas:
        if (error := next(validator.descend(instance, schema), None)) is None:
            return
        errors.append(error)
    yield max(errors, key=lambda each: (len(each.path), [*each.path][-1:] != ["type"]))


@cache
def _validator(method, path):
    from jsonschema import Draft202012Validator, validators

    described = _description()
    body = described["paths"][path][method].get("requestBody")
    schema = body and body["content"]["application/json"]["schema"]
    validator = validators.extend(Draft202012Validator, {"anyOf": _any_of})
    return schema and validator(schema | {"components": described["components"]})
