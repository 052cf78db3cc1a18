"""Reaching a cluster: hosts, TLS, credentials, trying again, and what to say when it fails."""

import os
import random
import re
import ssl
import time
from base64 import b64encode
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import orjson
from opensearchpy import JSONSerializer, Transport, Urllib3HttpConnection, exceptions
from urllib3 import Timeout

from hereunder.errors import ClusterError, InputError
from hereunder.stores.opensearch.address import CA_FILE, PASSWORD, USER, ClusterAddress

T = TypeVar("T")
Json = dict[str, Any]

READ_PATIENCE = 15  # seconds: enough for the cluster to elect a manager and promote a replica
_CONNECT_SECONDS = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
_CONNECTIONS = 32
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|\[::1\]")
_UNLIKE_OPENSEARCH = "its reply is not one of OpenSearch"


class PassingError(Exception):
    """A transient failure, such as a full queue or a node that has just left."""


class _Serializer(JSONSerializer):
    def loads(self, s: str) -> Any:
        return orjson.loads(s)


class Connection:
    def __init__(self, address: ClusterAddress) -> None:
        self.address = address
        self._answered = False
        user, password = os.environ.get(USER, ""), os.environ.get(PASSWORD, "")
        token = b64encode(os.fsencode(f"{user}:{password}")).decode()
        self._secrets = [secret for secret in (token, password) if secret]
        is_local = all(_LOOPBACK.fullmatch(host) for host, _ in address.hosts)
        if bool(user) != bool(password):
            raise InputError(f"Set both {USER} and {PASSWORD}, or neither.")
        if user and address.scheme == "http" and not is_local:
            raise InputError(f"{PASSWORD} is not sent unencrypted. Use opensearch+https://.")
        self._transport = Transport(
            [{"host": host.strip("[]"), "port": port} for host, port in address.hosts],
            Urllib3HttpConnection,
            serializer=_Serializer(),
            max_retries=len(address.hosts) - 1,
            retry_on_timeout=True,
            pool_maxsize=_CONNECTIONS,
            headers={"authorization": f"Basic {token}"} if user else {},
            use_ssl=address.scheme == "https",
            ssl_context=_trust() if address.scheme == "https" else None,
        )

    def close(self) -> None:
        self._transport.close()

    def persist(self, attempt: Callable[[], T], patience: float = float("inf")) -> T:
        """Retries after each transient failure, with backoff."""
        pause, deadline = _FIRST_PAUSE, None
        while True:
            try:
                return attempt()
            except PassingError as error:
                deadline = deadline or time.monotonic() + min(patience, self.address.patience)
                if time.monotonic() >= deadline:
                    raise self.failure(str(error)) from None
            time.sleep(pause * random.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def send(
        self,
        method: str,
        path: str,
        body: Json | bytes | None = None,
        *,
        expected: Collection[str] = (),
        seconds: float = 30,
        **parameters: object,
    ) -> Json:
        """One try, at each host in turn. An error of an `expected` type is returned."""
        try:
            reply = self._transport.perform_request(
                method,
                path,
                parameters,
                orjson.dumps(body) if isinstance(body, dict) else body,
                timeout=Timeout(connect=_CONNECT_SECONDS, read=seconds),  # type: ignore[arg-type]
                ignore=(400, 404, 409),
            )
        except exceptions.ConnectionError as error:
            if self._answered:
                raise PassingError(_why_unreachable(error)) from None
            raise self.failure(_why_unreachable(error)) from None
        except exceptions.TransportError as error:
            described = error.info if isinstance(error.info, dict) else {}
            raise self.refusal(described | {"status": error.status_code}) from None
        except (exceptions.SerializationError, orjson.JSONDecodeError):
            reply = None
        if not isinstance(reply, dict):
            raise self.failure(_UNLIKE_OPENSEARCH)
        self._answered = True
        if "error" in reply and _type_of(reply) not in expected:
            raise self.refusal(reply)
        return reply

    def refusal(self, reply: Json) -> Exception:
        """What to raise for a failed request, or for a failed item of one."""
        status, error, kind = reply.get("status", 0), reply.get("error"), _type_of(reply)
        if status == 401:
            return self.failure(f"it did not accept the credentials. Check {USER} and {PASSWORD}")
        if status == 403 and kind != "cluster_block_exception":
            return self.failure(f"the user in {USER} has no permission for this")
        if kind == "index_not_found_exception":
            return self.failure("one of its indexes is missing. Restore it from a backup")
        cause = f"HTTP status {status}" if status else _UNLIKE_OPENSEARCH
        if isinstance(error, dict):
            root = (error.get("root_cause") or [error])[0]
            cause += f", {root.get('type')}: {self._without_secrets(str(root.get('reason')))[:300]}"
        if zones := re.search(r"multiple of total awareness attributes \[(\d+)", cause):
            return self.failure(
                f"it keeps a copy of each shard in each of {zones[1]} zones. "
                f"End the URL with ?replicas={int(zones[1]) - 1}"
            )
        lost_shard = kind == "search_phase_execution_exception" and status != 400
        passes = status == 429 or status >= 500 or lost_shard
        return PassingError(cause) if passes else self.failure(cause)

    def failure(self, cause: str) -> ClusterError:
        return ClusterError(f"Cannot use the library at {self.address}: {cause.rstrip('.')}.")

    def _without_secrets(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "...")
        return text


def _type_of(reply: Json) -> str:
    return str(error.get("type")) if isinstance(error := reply.get("error"), dict) else ""


def _trust() -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=os.environ.get(CA_FILE) or None)
    except OSError:
        raise InputError(f"{CA_FILE} does not name a readable file of PEM certificates.") from None


def _why_unreachable(error: exceptions.ConnectionError) -> str:
    if isinstance(error, exceptions.ConnectionTimeout):
        return "it did not answer in time"
    if not isinstance(error, exceptions.SSLError):
        return "no host answers. Check the address, whether it takes https, and that it is running"
    if found := re.search("certificate verify failed: ([^(]+)", str(error.error)):
        return (
            f"its certificate is not trusted ({found[1].strip(' .')}). If your own authority "
            f"signed it, name that authority's certificate file in {CA_FILE}"
        )
    return "TLS failed. Check that this port takes https"
