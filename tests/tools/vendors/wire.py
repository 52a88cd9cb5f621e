"""Requests as a stand-in reads them, and the shapes that they must have."""

import email
import email.policy
import json
import re
from decimal import Decimal
from urllib.parse import parse_qsl, urlsplit

DATE = re.compile(r"\d{4}-\d\d-\d\d")
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
CURRENCY = re.compile("[A-Z]{3}")
TEXT = re.compile(".+", re.DOTALL)
NUMBER = int | Decimal
ODATA_CLAUSE = re.compile(r"(\w+) eq (?:'((?:[^']|'')*)'|([0-9a-f-]{36}))(?: and (?=\w)|$)")


def text_up_to(characters):
    return re.compile(f".{{1,{characters}}}", re.DOTALL)


def many(shape):
    def check(value):
        assert isinstance(value, list) and value, f"{value!r} must be a list with items"
        for item in value:
            conform(item, shape)

    return check


def nullable(shape):
    return lambda value: value is None or conform(value, shape)


def number_with(places):
    def check(value):
        assert round(conform(value, NUMBER), places) == value, f"{value} has more than {places} decimals"

    return check


MONEY = number_with(2)


def conform(value, shape):
    """A shape is a pattern, a type, a function, a literal, or a dict or list of shapes with just those members."""
    if isinstance(shape, dict):
        assert isinstance(value, dict) and value.keys() == shape.keys(), f"{value} must have {list(shape)}"
        for key in shape:
            conform(value[key], shape[key])
    elif isinstance(shape, list):
        assert isinstance(value, list) and len(value) == len(shape), f"{value} must have {len(shape)} items"
        for pair in zip(value, shape, strict=True):
            conform(*pair)
    elif isinstance(shape, re.Pattern):
        assert isinstance(value, str) and shape.fullmatch(value), f"{value!r} must match {shape.pattern}"
    elif shape in (int, str, list, dict, NUMBER):
        assert isinstance(value, shape) and not isinstance(value, bool), f"{value!r} must be {shape}"
    elif callable(shape):
        shape(value)
    else:
        assert value == shape and type(value) is type(shape), f"{value!r} must be {shape!r}"
    return value


class Request:
    def __init__(self, handler, body):
        assert handler.path.isascii() and "'" not in handler.path, "the URL is not percent-encoded"
        url = urlsplit(handler.path)
        self.method, self.path = handler.command, url.path
        self.query = dict(parse_qsl(url.query, keep_blank_values=True))
        self.headers, self.body = handler.headers, body

    def has(self, headers):
        conform({name: self.headers[name] for name in headers}, headers)

    def json(self, shape):
        conform(self.headers.get_content_type(), "application/json")
        return conform(json.loads(self.body, parse_float=Decimal), shape)

    def parts(self, *names):
        conform(self.headers.get_content_type(), "multipart/form-data")
        head = f"Content-Type: {self.headers['content-type']}\r\n\r\n".encode()
        form = email.message_from_bytes(head + self.body, policy=email.policy.HTTP)
        assert not form.defects, form.defects
        parts = list(form.iter_parts())
        conform([part.get_param("name", header="content-disposition") for part in parts], list(names))
        return parts

    def odata(self, records, *unfilterable):
        """The answer to an OData query over these records. Only `eq` and `and` are understood."""
        assert self.query.keys() <= {"$filter", "$select", "$top"}, self.query
        rest = self.query.get("$filter", "")
        while rest:
            clause = ODATA_CLAUSE.match(rest)
            assert clause, f"the filter breaks at {rest!r}"
            field, wanted, rest = clause[1], clause[3] or clause[2].replace("''", "'"), rest[clause.end() :]
            assert field not in unfilterable, f"{field} cannot be filtered"
            records = [record for record in records if record[field] == wanted]
        records = records[: int(self.query.get("$top", 20))]
        return {"value": [{field: record[field] for field in self.query["$select"].split(",")} for record in records]}


def file_in(part):
    assert part.get_filename(), part.items()
    content = part.get_payload(decode=True)
    assert content.startswith(b"%PDF") == (part.get_content_type() == "application/pdf"), "wrong content type"
    return content
