"""Which messages reach the handlers, and the error that answers every other request.

pygls alone sends no response to a request that it cannot decode, or that comes after `shutdown`.
"""

import logging
from typing import Any

from lsprotocol import types
from lsprotocol.types import ErrorCodes
from pygls.protocol import LanguageServerProtocol

_LOG = logging.getLogger(__name__)
_WITHOUT_PARAMS = (types.SHUTDOWN, types.EXIT)  # some clients send `{}` all the same


class _RefusedError(Exception):
    def __init__(self, code: ErrorCodes, message: str) -> None:
        super().__init__(message)
        self.code = code


class AnsweringProtocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> dict[str, Any]:
        """Return the JSON object as it is. `handle_message` decodes it, since an error raised here loses the id."""
        return data

    def handle_message(self, message: Any) -> None:
        """Pass a JSON value to its handler. If it cannot be handled, answer it, unless it is a notification."""
        fields = message if isinstance(message, dict) else {}
        if "method" not in fields and ("result" in fields or "error" in fields):
            self._take_response(fields)
            return
        try:
            decoded = self._decode_call(fields)
        except _RefusedError as refusal:
            if "id" in fields or not isinstance(fields.get("method"), str):
                self.send_error(_id_of(fields), refusal.code, str(refusal))
            elif refusal.code is not ErrorCodes.MethodNotFound:  # editors send many that a server need not know
                _LOG.error("ignored a notification: %s", refusal)
            return
        super().handle_message(decoded)

    def send_error(self, request_id: int | str | None, code: ErrorCodes, message: str) -> None:
        """Send an error response. JSON-RPC wants a null id where the request's own cannot be read."""
        self._send_data({"jsonrpc": self.VERSION, "id": request_id, "error": {"code": code.value, "message": message}})

    def _take_response(self, fields: dict[str, Any]) -> None:
        try:
            super().handle_message(super().structure_message(fields))
        except Exception:
            _LOG.error("ignored a response that does not follow the protocol")

    def _decode_call(self, fields: dict[str, Any]) -> Any:
        """Return the request or notification as its lsprotocol type. Raises _RefusedError."""
        method, is_request = fields.get("method"), "id" in fields
        if fields.get("jsonrpc") != self.VERSION or not isinstance(method, str):
            raise _RefusedError(ErrorCodes.InvalidRequest, 'expected an object with "jsonrpc": "2.0" and a method')
        if is_request and _id_of(fields) is None:
            raise _RefusedError(ErrorCodes.InvalidRequest, "the id of a request must be an integer or a string")
        self._require_in_order(method)
        message_type = self.get_message_type(method)
        has_handler = method in self.fm.features or method in self.fm.builtin_features
        takes_request = self.get_result_type(method) is not None
        if not message_type or not has_handler or is_request != takes_request:
            kind = "request" if is_request else "notification"
            raise _RefusedError(ErrorCodes.MethodNotFound, f"deplint does not handle the {kind} {method}")
        if method in _WITHOUT_PARAMS:
            fields = fields | {"params": None}
        try:
            return self._converter.structure(fields, message_type)
        except Exception as error:  # lsprotocol's hooks raise whatever the value leads them to
            raise _RefusedError(
                ErrorCodes.InvalidParams, f"the params of {method} do not follow the protocol"
            ) from error

    def _require_in_order(self, method: str) -> None:
        """Raise _RefusedError if the method is not allowed at this point of the session."""
        if method == types.EXIT:
            return
        is_initialized = hasattr(self, "server_capabilities")  # the last thing that a successful `initialize` sets
        if self._shutdown:
            raise _RefusedError(ErrorCodes.InvalidRequest, f"{method} came after shutdown")
        if is_initialized and method == types.INITIALIZE:
            raise _RefusedError(ErrorCodes.InvalidRequest, "initialize may be sent only once")
        if not is_initialized and method != types.INITIALIZE:
            raise _RefusedError(ErrorCodes.ServerNotInitialized, f"{method} came before initialize")


def _id_of(fields: dict[str, Any]) -> int | str | None:
    """Return the message's id, or None if it has none that the protocol allows."""
    request_id = fields.get("id")
    return request_id if type(request_id) in (int, str) else None
