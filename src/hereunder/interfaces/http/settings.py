"""What the person who starts a server decides. No request can change any of it."""

import ipaddress
from dataclasses import dataclass, field

from hereunder.errors import InputError


@dataclass(frozen=True, slots=True)
class ServerSettings:
    host: str = "127.0.0.1"
    port: int = 8000
    allowed_hosts: tuple[str, ...] = ()  # names by which a proxy or a network reaches the server
    max_upload_mb: int = 100
    max_questions: int = 64  # being answered or waiting
    token: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise InputError(f"The port must be from 0 to 65535, not {self.port}.")
        if min(self.max_upload_mb, self.max_questions) < 1:
            raise InputError("The limits on uploads and questions must be 1 or more.")
        if not all("!" <= character <= "~" for character in self.token):
            raise InputError("The token may hold only ASCII letters, digits and punctuation.")

    @property
    def is_shared(self) -> bool:
        """Whether other machines are meant to reach it, directly or through a proxy."""
        return bool(self.allowed_hosts) or not is_loopback(self.host)


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ipaddress.ip_address(host).is_loopback)
