"""The URL of a library on a cluster. No message repeats a URL, which might hold a password."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl

from hereunder.errors import InputError

USER, PASSWORD, CA_FILE = (f"HEREUNDER_OPENSEARCH_{name}" for name in ("USER", "PASSWORD", "CA"))

_URL = re.compile(r"opensearch\+(https?)://([^/?]+)/([^/?]+)/?(?:\?(.*))?", re.I)
_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?")
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,99}")
_OPTIONS = {"shards": range(1, 1025), "replicas": range(17), "patience": range(3601)}
_PORT = 9200


@dataclass(frozen=True, slots=True)
class ClusterAddress:
    scheme: str
    hosts: tuple[tuple[str, int], ...]
    name: str
    shards: int = 3
    replicas: int = 1
    patience: int = 120  # seconds for which a write is tried again

    @classmethod
    def parse(cls, url: str) -> Self:
        if "@" in url:
            raise InputError(
                f"A library's URL must not hold credentials. Put them in {USER} and {PASSWORD}."
            )
        if not (parts := _URL.fullmatch(url.strip())):
            raise InputError(
                "A library is a folder, or a URL of the form opensearch+https://HOST:PORT/NAME."
            )
        scheme, hosts, name, options = parts.groups("")
        if not _NAME.fullmatch(name):
            raise InputError(
                "The name of a library on a cluster is up to 100 lower-case letters, digits, "
                "hyphens and underscores, and starts with a letter or digit."
            )
        return cls(scheme.lower(), tuple(map(_host, hosts.split(","))), name, **_options(options))

    def __str__(self) -> str:
        hosts = ",".join(f"{host}:{port}" for host, port in self.hosts)
        return f"opensearch+{self.scheme}://{hosts}/{self.name}"


def _host(written: str) -> tuple[str, int]:
    parts = _HOST.fullmatch(written.strip().lower())
    if not parts or not 0 < (port := int(parts[2] or _PORT)) < 1 << 16:
        raise InputError("Write the hosts in a library's URL as HOST:PORT, with commas between.")
    return parts[1], port


def _options(query: str) -> dict[str, int]:
    options = dict(parse_qsl(query, keep_blank_values=True))
    for name, value in options.items():
        if (allowed := _OPTIONS.get(name)) is None:
            raise InputError(f"A library's URL takes only the options {', '.join(_OPTIONS)}.")
        if not re.fullmatch("[0-9]{1,4}", value) or int(value) not in allowed:
            raise InputError(f"In a library's URL, {name} is from {allowed[0]} to {allowed[-1]}.")
    return {name: int(value) for name, value in options.items()}
