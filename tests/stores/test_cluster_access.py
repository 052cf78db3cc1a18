"""Naming a library on a cluster, and getting in."""

import subprocess
import sys
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from shutil import which

import pytest
from cluster_fixtures import Proxy, law
from needs import skip_unless

from hereunder.errors import InputError, StoreError
from hereunder.interfaces.cli import main
from hereunder.stores.locations import locate

SECRET = "s3crèt:/@pass"
TOKEN = b64encode(f"clerk:{SECRET}".encode()).decode()


@pytest.fixture
def credentials(monkeypatch):
    monkeypatch.setenv("HEREUNDER_OPENSEARCH_USER", "clerk")
    monkeypatch.setenv("HEREUNDER_OPENSEARCH_PASSWORD", SECRET)


@pytest.fixture
def certificate(tmp_path):
    """Valid for 127.0.0.1 alone."""
    skip_unless(which("openssl"), "openssl")
    files = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = "-addext", "subjectAltName=IP:127.0.0.1", "-out", files[0], "-keyout", files[1]
    subprocess.run([*command.split(), *names], check=True, capture_output=True)
    return files


def error_of(capsys, *arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    printed = "".join(capsys.readouterr())
    assert not any(secret in printed for secret in ("s3cr", TOKEN, "Traceback"))
    return printed


def test_a_url_names_hosts_a_library_and_options():
    place = locate("OpenSearch+HTTPS://One.example,[::1]:443/my-law/?shards=12&replicas=0").address
    assert str(place) == "opensearch+https://one.example:9200,[::1]:443/my-law"
    assert (place.shards, place.replicas) == (12, 0)
    with pytest.raises(InputError, match="a URL of the form"):
        locate(Path("opensearch+http://127.0.0.1:9200/law"))


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("opensearch+https://clerk:s3cret@127.0.0.1/law", "must not hold credentials"),
        ("https://clerk:s3cret/x@127.0.0.1/law", "must not hold credentials"),
        ("opensearch+https://clerk:s3cret/law", "HOST:PORT"),
        ("opensearch+https://127.0.0.1:99999/law", "HOST:PORT"),
        ("opensearch+https://127.0.0.1/law?password=s3cret", "only the options shards"),
        ("opensearch+https://127.0.0.1/law?shards=0", "shards is from 1 to 1024"),
        ("opensearch+https://127.0.0.1/law*", "lower-case letters"),
        ("opensearch+https://127.0.0.1/_all", "lower-case letters"),
        ("opensearch+https://127.0.0.1", "a URL of the form"),
        ("opensearch+https//127.0.0.1/law", "a URL of the form"),
        ("opensearch://127.0.0.1/law", "a URL of the form"),
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(capsys, url, message):
    assert message in error_of(capsys, "list", "--library", url)


def test_scoring_saved_outputs_does_not_record_credentials(capsys, shared, tmp_path):
    outputs, url = (
        min((shared / "koblex/published").iterdir()),
        "opensearch+http://a:s3cret@[::1]/c",
    )
    arguments = shared / "koblex/dev.jsonl", "--outputs", outputs, "--out", tmp_path, "--json"
    assert "credentials" in error_of(capsys, "eval", *map(str, arguments), "--library", url)


def test_a_missing_extra_is_named(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "opensearchpy", None)
    url = "opensearch+http://127.0.0.1/law"
    assert "opensearch-py" in error_of(capsys, "list", "--library", url)


def test_a_password_is_not_sent_in_the_clear(credentials):
    from hereunder.stores.opensearch.connection import Connection

    with pytest.raises(InputError, match="not sent unencrypted"):
        Connection(locate("opensearch+http://127.0.0.1,cluster.invalid/law").address)


def test_what_is_not_a_cluster_is_told_apart(url, proxy, capsys, credentials):
    arguments = "list", "--library", proxy.before(url) + "?patience=0"
    assert "There is no library at" in error_of(capsys, *arguments)
    for reply, message in [
        ((200, "<html>Welcome</html>"), "not one of OpenSearch"),
        ((404, {"detail": "Not found"}), "not one of OpenSearch"),
        ((302, ""), "status 302"),
        ((403, {"error": {"type": "security_exception", "reason": "clerk"}}), "no permission"),
        ((502, f"<html>{TOKEN}</html>"), "status 502"),
        ((500, {"error": {"type": "echo", "reason": f"{SECRET} {TOKEN}"}}), "status 500, echo"),
        ((0, None), "no host answers"),
    ]:
        proxy.meddle = lambda _, reply=reply: reply
        assert message in error_of(capsys, *arguments)


def test_tls_is_verified_and_credentials_come_from_the_environment(
    url, node, certificate, credentials, opened, capsys, monkeypatch
):
    with closing(Proxy(node, certificate)) as proxy:
        proxy.meddle = lambda request: request.authorization != f"Basic {TOKEN}" and (401, "No")
        secure = proxy.before(url).replace("+http:", "+https:")
        assert "certificate is not trusted" in error_of(capsys, "list", "--library", secure)
        monkeypatch.setenv("HEREUNDER_OPENSEARCH_CA", str(certificate[0]) + ".absent")
        assert "readable file of PEM" in error_of(capsys, "list", "--library", secure)
        monkeypatch.setenv("HEREUNDER_OPENSEARCH_CA", str(certificate[0]))
        misnamed = secure.replace("127.0.0.1", "localhost")
        assert "Hostname mismatch" in error_of(capsys, "list", "--library", misnamed)
        assert not proxy.requests
        store = opened(secure)
        store.put_documents([law("rent", "rent is due")])
        assert store.frequencies("provisions", ["due"]) == [1]
        monkeypatch.setenv("HEREUNDER_OPENSEARCH_PASSWORD", "s3cret but wrong")
        assert "did not accept the credentials" in error_of(capsys, "list", "--library", secure)
    assert "TLS failed" in error_of(capsys, "list", "--library", url.replace("+http:", "+https:"))


def test_shards_and_replicas_are_set_at_creation(url, node, opened):
    opened(f"{url}?shards=2&replicas=0")
    (index,) = node.call("GET", url, "provisions/_settings").values()
    settings = index["settings"]["index"]
    assert (settings["number_of_shards"], settings["number_of_replicas"]) == ("2", "0")


def test_a_newer_format_is_refused_by_name(url, node, opened):
    opened(url)
    node.call("PUT", url, "state/_doc/head", {"body": {"format": 7}})
    with pytest.raises(StoreError, match=r"has format 7.*Upgrade Hereunder"):
        opened(url)
