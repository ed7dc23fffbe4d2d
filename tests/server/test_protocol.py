"""Every request gets one response, with the error code that JSON-RPC and the Language Server Protocol give it."""

import functools
import io
import json
import re

import pytest
from lsprotocol import types
from pygls.protocol import default_converter

from deplint.server import handlers
from deplint.server.checkout import Options

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS, INTERNAL_ERROR = -32700, -32600, -32601, -32602, -32603
NOT_INITIALIZED = -32002
HOVER = "textDocument/hover"
CURSOR = {"textDocument": {"uri": "untitled:1"}, "position": {"line": 0, "character": 0}}
OPENED = {"textDocument": {"uri": "untitled:1", "languageId": "python", "version": 1, "text": ""}}
shared_converter = functools.cache(default_converter)  # a new one takes long to generate its decoders


def notification(method, params=None):
    return {"jsonrpc": "2.0", "method": method} | ({} if params is None else {"params": params})


def request(request_id, method, params=None):
    return notification(method, params) | {"id": request_id}


INITIALIZE, SHUTDOWN = request("first", "initialize", {"capabilities": {}}), request("last", "shutdown")


class Output(io.BytesIO):
    def close(self):
        """Stay readable after `exit`."""


def responses(*messages):
    """Return the id and the error code of all that a server sends for these messages. None is the code of a result."""
    bodies = [message if isinstance(message, bytes) else json.dumps(message).encode() for message in messages]
    received = io.BytesIO(b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies))
    editor, output = handlers.editor_with_handlers(Options(None, None, False, 1)), Output()
    editor.protocol._converter = shared_converter()
    editor.start_io(received, output)
    sent = [json.loads(body) for body in re.split(rb"(?s)Content-Length:.*?\r\n\r\n", output.getvalue())[1:]]
    assert all(set(message) in ({"jsonrpc", "id", "result"}, {"jsonrpc", "id", "error"}) for message in sent), sent
    return [(message["id"], message.get("error", {}).get("code")) for message in sent]


def responses_in_session(*messages):
    """Return the responses to messages between `initialize` and `shutdown`, both of which must succeed."""
    first, *between, last = responses(INITIALIZE, *messages, SHUTDOWN)
    assert (first, last) == (("first", None), ("last", None))
    return between


def test_what_is_not_json():
    bodies = [b'{"id": 1', b'"\xff"', b"[" * 100_000]
    assert responses_in_session(*bodies) == [(None, PARSE_ERROR)] * len(bodies)


def test_what_is_not_a_request():
    good = request(7, HOVER, CURSOR)
    with_id = [
        {"id": 7, "method": HOVER},
        good | {"jsonrpc": "1.0"},
        good | {"method": []},
        {"jsonrpc": "2.0", "id": 7},
    ]
    assert responses_in_session(*with_id) == [(7, INVALID_REQUEST)] * len(with_id)
    without_id = [None, 3, "text", {}, [], [good], *(good | {"id": bad} for bad in (None, True, 1.5, [], {}))]
    assert responses_in_session(*without_id) == [(None, INVALID_REQUEST)] * len(without_id)


def test_the_id_comes_back_as_it_was_sent():
    ids = [0, -1, 2**40, "", "7", "é"]
    sent = [request(request_id, HOVER, params) for request_id in ids for params in (CURSOR, {})]
    assert responses_in_session(*sent) == [(request_id, code) for request_id in ids for code in (None, INVALID_PARAMS)]


@pytest.mark.parametrize("method", [HOVER, "textDocument/definition", "textDocument/codeAction"])
def test_bad_params(method):
    positions = (None, {"line": -1, "character": 0}, {"line": "one", "character": 0}, {"jsonrpc": "2.0", "id": 1})
    bad = [None, {}, [], 3, "text", *(CURSOR | {"position": position} for position in positions)]
    assert responses_in_session(*(request(7, method, params) for params in bad)) == [(7, INVALID_PARAMS)] * len(bad)


def test_unknown_methods_and_notifications_with_an_id():
    methods = ["no/such", "$/unknown", "", "textDocument/rename", "textDocument/didOpen", "$/cancelRequest", "exit"]
    sent = [request(method, method, OPENED) for method in methods]
    assert responses_in_session(*sent) == [(method, METHOD_NOT_FOUND) for method in methods]


def test_every_method_of_the_protocol_is_answered():
    methods = sorted(set(types.METHOD_TO_TYPES) - {"shutdown"})
    answered = responses_in_session(*(request(method, method, 0) for method in methods))
    assert [request_id for request_id, _ in answered] == methods


def test_notifications_and_responses_are_never_answered():
    notifications = [notification(method, {}) for method in ("no/such", "textDocument/didOpen", HOVER, "shutdown")]
    notifications += [notification("$/cancelRequest", params) for params in ({}, {"id": 7})]
    strays = [{"jsonrpc": "2.0", "id": 7} | rest for rest in ({"result": None}, {"error": 3}, {"id": [], "result": 1})]
    assert responses_in_session(*notifications, *strays) == []


def test_before_initialize():
    early = [request(1, HOVER, CURSOR), request(2, "no/such"), request(3, "shutdown")]
    dropped, failed = notification("textDocument/didOpen", OPENED), request(4, "initialize", {})
    assert responses(*early, dropped, failed, request(5, HOVER, CURSOR), INITIALIZE, request(6, HOVER, CURSOR)) == [
        *((number, NOT_INITIALIZED) for number in (1, 2, 3)),
        (4, INVALID_PARAMS),
        (5, NOT_INITIALIZED),
        ("first", None),
        (6, None),
    ]


def test_a_second_initialize():
    assert responses_in_session(INITIALIZE) == [("first", INVALID_REQUEST)]


def test_after_shutdown():
    late = [request(1, HOVER, CURSOR), request(2, HOVER), request(3, "no/such"), SHUTDOWN, INITIALIZE]
    answered = responses(INITIALIZE, request(0, "shutdown", {}), notification("textDocument/didOpen", OPENED), *late)
    assert answered == [("first", None), (0, None), *((message["id"], INVALID_REQUEST) for message in late)]


@pytest.mark.parametrize("before", [[], [INITIALIZE], [INITIALIZE, SHUTDOWN]])
def test_exit_ends_the_session_at_any_point(before):
    answered = responses(*before, notification("exit", {}), request(1, HOVER, CURSOR))
    assert answered == [(message["id"], None) for message in before]


def test_a_handler_that_fails(monkeypatch):
    monkeypatch.setattr(handlers, "_cursor", lambda editor, params: 1 / 0)
    assert responses_in_session(request(7, HOVER, CURSOR)) == [(7, INTERNAL_ERROR)]
