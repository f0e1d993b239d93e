"""The shared cache, on nginx with WebDAV and on servers that misbehave. All are on loopback."""

import contextlib
import http.client
import http.server
import os
import random
import shutil
import socket
import ssl
import subprocess
import threading
import time

import pytest

from tgbuild.store.entries import seal, unseal
from tgbuild.store.files import pack, unpack
from tgbuild.store.remote import Remote, Server

TOKEN = "s3cret-t0ken"
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
  access_log access.log;
  client_body_temp_path temp;
  proxy_temp_path temp;
  fastcgi_temp_path temp;
  uwsgi_temp_path temp;
  scgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port};
    root .;
    dav_methods PUT;
    client_max_body_size 0;
    create_full_put_path on;
    location /private/ {{ if ($http_authorization != "Bearer {token}") {{ return 401; }} }}
    location /closed/ {{ dav_methods off; alias open/; }}
  }}
}}
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Nginx:
    def __init__(self, folder, port):
        self.folder = folder
        self.url = f"http://127.0.0.1:{port}"
        self.reader = {"TGBUILD_REMOTE_CACHE": f"{self.url}/open"}
        self.writer = {**self.reader, "TGBUILD_REMOTE_MODE": "read-write"}

    def entries(self):
        return sorted(self.folder.glob("open/*"))

    def requests(self):
        """The methods since this was last asked."""
        # nginx logs after it has answered, so ask it something more and leave that out.
        with contextlib.closing(http.client.HTTPConnection(self.url[len("http://") :])) as last:
            last.request("HEAD", "/")
            last.getresponse()
        log = self.folder / "access.log"
        methods = [line.split('"')[1].split()[0] for line in log.read_text().splitlines()]
        log.write_text("")
        return [method for method in methods if method != "HEAD"]

    def rewrite_results(self, change):
        """Change each result's slot, and give it a right checksum."""
        for path in self.entries():
            key = bytes.fromhex(path.name)
            payload = unseal(key, path.read_bytes())
            if payload.startswith(b"\x93"):
                path.write_bytes(seal(key, pack(change(*unpack(payload)))))


@pytest.fixture
def nginx(tmp_path):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if program is None:
        pytest.skip("nginx is not installed, and these tests start one as the WebDAV server")
    folder, port = tmp_path / "server", free_port()
    folder.mkdir()
    (folder / "nginx.conf").write_text(NGINX.format(port=port, token=TOKEN))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as server:
        while not (folder / "nginx.pid").exists():
            assert server.poll() is None, (folder / "error.log").read_text()
            time.sleep(0.01)
        yield Nginx(folder, port)
        server.terminate()


@pytest.fixture
def mock():
    """Starts a server that calls a function for each request. It lists their headers in `seen`."""
    servers = []

    def start(answer, context=None, keeps_alive=False):
        class Handler(http.server.BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1" if keeps_alive else "HTTP/1.0"

            def do_GET(self):
                server.clients.add(self.client_address)
                server.seen.append(self.headers)
                with contextlib.suppress(OSError):
                    answer(self)

            do_PUT = do_GET

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if context is not None:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.seen, server.clients = [], set()
        server.url = f"http{'s' * bool(context)}://127.0.0.1:{server.server_port}/cache"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def states(report):
    return set(report["outputs"].values())


def test_a_fresh_worktree_builds_from_the_server_alone(wren, nginx):
    assert states(wren.build("-j2", **nginx.writer)) == {"ran"}
    other = wren.worktree("other")
    other.edit("Wren/Wren.td", ": Target;", ": Target; // A comment makes no difference.")
    nginx.requests()
    report = other.build(**nginx.reader)
    assert (states(report), report["statements"], report["stderr"]) == ({"restored"}, 0, "")
    assert other.is_golden()
    assert set(nginx.requests()) == {"GET"}
    assert states(other.build(**nginx.reader)) == {"current"}
    assert nginx.requests() == []


def test_it_is_read_only_by_default_and_an_edit_costs_one_request(wren, nginx):
    assert states(wren.build(**nginx.reader)) == {"ran"}
    assert nginx.requests() == ["GET"]


def test_a_writer_uploads_what_it_had_built_before_and_only_once(wren, nginx):
    wren.build()
    assert states(wren.build(**nginx.writer)) == {"current"}
    assert states(wren.worktree("other").build(**nginx.reader)) == {"restored"}
    nginx.requests()
    wren.edit("Wren/Wren.td", ": Target;", ": Target; // A comment.")
    wren.build(**nginx.writer)
    assert set(nginx.requests()) == {"GET"}


@pytest.mark.parametrize("largest", [17, 1 << 30])
def test_a_writer_refills_a_server_that_has_expired_entries(wren, nginx, largest):
    wren.build(**nginx.writer)
    entries = nginx.entries()
    for path in entries:
        if path.stat().st_size <= largest:
            path.unlink()
    assert states(wren.build(**nginx.writer)) == {"current"}
    assert nginx.entries() == entries


@pytest.mark.parametrize("has_result", [True, False])
def test_a_writer_replaces_a_blob_that_the_server_evicted(wren, nginx, has_result):
    wren.build(**nginx.writer)
    entries = nginx.entries()
    max(entries, key=lambda path: path.stat().st_size).unlink()
    if not has_result:  # It has the blobs, and takes only their listing from the server.
        for path in wren.entries():
            if (nginx.folder / "open" / f"{path.parent.name}{path.name}").exists():
                key = bytes.fromhex(path.parent.name + path.name)
                if unseal(key, path.read_bytes()).startswith(b"\x92"):
                    path.unlink()
    wren.build(**nginx.writer)
    assert nginx.entries() == entries


def test_an_edit_is_not_answered_with_the_old_result(wren, nginx):
    wren.build(**nginx.writer)
    other = wren.worktree("other")
    other.edit("Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    assert other.build(**nginx.reader)["outputs"]["WrenGenRegisterInfo.inc"] == "ran"
    assert not other.is_golden()


def test_a_delegated_result_is_shared_whatever_the_paths(project, nginx):
    project.write("x.td", "def X;\n")
    real = project.install("bin/tblgen", "22.1")
    for each, settings in [(project, nginx.writer), (project.worktree("other"), nginx.reader)]:
        words = ["-gen-dfa-packetizer", str(each.folder / "x.td"), "-I", str(each.folder)]
        assert each.tblgen(*words, TGBUILD_LLVM_TBLGEN=real, **settings).stdout == "by 22.1\n"
    assert project.calls() == ["-gen-dfa-packetizer"]


@pytest.mark.parametrize("agrees", [True, False])
def test_a_verdict_is_shared(project, nginx, agrees):
    project.write("x.td", "def X;\n")
    real = {"TGBUILD_LLVM_TBLGEN": project.install("bin/tblgen", "22.1")}
    if agrees:
        project.edit("bin/tblgen", '"by 22.1"', 'end=""')
    said = project.tblgen("-null-backend", "x.td", **real, **nginx.writer).stderr
    assert (project.calls(), "differs" in said) == (["-null-backend"], not agrees)
    other = project.worktree("other")
    other.write("x.td", "def Y;\n")
    result = other.tblgen("-null-backend", "x.td", **real, **nginx.reader)
    assert (result.stdout, result.stderr) == ("" if agrees else "by 22.1\n", "")
    assert bool(project.calls()) != agrees


def test_warnings_come_with_a_result(project, nginx):
    project.write("x.td", 'dump "hello";\n')
    said = project.tblgen("x.td", **nginx.writer).stderr
    other = project.worktree("other")
    nginx.requests()
    assert other.tblgen("x.td", **nginx.reader).stderr == said
    assert "x.td:1:1: note: hello" in said
    assert len(nginx.requests()) > 2


def test_a_token_opens_the_server_and_is_written_nowhere(wren, nginx):
    settings = {**nginx.writer, "TGBUILD_REMOTE_CACHE": f"{nginx.url}/private/"}
    report = wren.build(TGBUILD_REMOTE_TOKEN="wrong", **settings)
    assert report["stderr"].count("warning: ") == 1
    assert "status 401" in report["stderr"]
    settings["TGBUILD_REMOTE_TOKEN"] = f"{TOKEN}\n"
    assert wren.build("--trace=trace.json", **settings)["stderr"] == ""
    assert states(wren.worktree("other").build(**settings)) == {"restored"}
    assert TOKEN not in wren.run("tgbuild", "cache", "stats", **settings).stdout
    files = [path for path in wren.folder.rglob("*") if path.is_file()]
    assert [path.name for path in files if TOKEN.encode() in path.read_bytes()] == ["nginx.conf"]


def test_a_refused_write_leaves_reading_on(wren, nginx):
    wren.build("WrenGenRegisterInfo.inc", **nginx.writer)
    other = wren.worktree("other")
    other.build("WrenGenDAGISel.inc")
    report = other.build(**{**nginx.writer, "TGBUILD_REMOTE_CACHE": f"{nginx.url}/closed"})
    assert report["stderr"].count("answered a PUT with status 405") == 1
    assert report["outputs"]["WrenGenRegisterInfo.inc"] == "restored"


@pytest.mark.parametrize("harm", ["flip", "cut", "swap", "delete"])
def test_a_damaged_blob_is_built_locally_and_a_writer_mends_it(wren, nginx, harm):
    wren.build(**nginx.writer)
    second, largest = sorted(nginx.entries(), key=lambda path: path.stat().st_size)[-2:]
    data = largest.read_bytes()
    harmed = {"flip": data[:-1] + bytes([data[-1] ^ 1]), "cut": data[:99]}
    largest.write_bytes(harmed.get(harm, second.read_bytes()))
    if harm == "delete":
        largest.unlink()
    other = wren.worktree("other")
    report = other.build("-j2", **nginx.writer)
    assert "ran" in states(report)
    assert report["stderr"].count("sent a damaged entry") == (harm != "delete")
    assert other.is_golden()
    assert largest.read_bytes() == data


@pytest.mark.parametrize(
    "change",
    [
        lambda files, said, sizes: [
            {**files, "/../../escaped": files[""]},
            said,
            {**sizes, "/../../escaped": sizes[""]},
        ],
        lambda files, said, sizes: [{"": "../../escaped"}, said, {"": 1}],
        lambda files, said, sizes: [files, [b"bytes"], sizes],
        lambda files, said, sizes: [files, said, dict.fromkeys(sizes, 1 << 50)],
        lambda files, said, sizes: [files, said, dict.fromkeys(sizes, 10)],
        lambda files, said, sizes: [{}, said, {}],
        lambda files, said, sizes: {b"\0os:system": "touch escaped"},
    ],
)
def test_an_entry_with_a_right_checksum_is_still_only_data(wren, nginx, change):
    wren.build(**nginx.writer)
    nginx.rewrite_results(change)
    other = wren.worktree("other")
    report = other.build(**nginx.reader)
    assert (states(report), report["stderr"].count("warning: ")) == ({"ran"}, 1)
    assert other.is_golden()
    assert not list(wren.folder.rglob("escaped*"))


def reply(text, then=b"", pause=0.0):
    def answer(request):
        request.wfile.write(text.replace(b"TOKEN", TOKEN.encode()))
        for _ in range(3000 if then or pause else 0):
            time.sleep(pause)
            request.wfile.write(then)

    return answer


OK = b"HTTP/1.0 200 OK\r\n"
MISBEHAVIOURS = {
    "silent": (reply(b"", pause=0.01), "is too slow"),
    "dripping": (reply(OK, b"X", 0.01), "is too slow"),
    "hanging up": (reply(b""), "cannot be reached"),
    "not HTTP": (reply(b"TOKEN\r\n"), "is not a working HTTP server"),
    "failing": (reply(b"HTTP/1.0 503 TOKEN\r\n\r\n"), "answered a GET with status 503"),
    "a login page": (reply(OK + b"\r\n<html>TOKEN</html>"), "sent a damaged entry"),
    "endless": (reply(OK + b"\r\n", bytes(1 << 20)), "sent a damaged entry"),
    "cut short": (reply(OK + b"Content-Length: 99999999999\r\n\r\nabc"), "sent a damaged entry"),
}


@pytest.mark.parametrize("name", MISBEHAVIOURS)
def test_a_bad_server_costs_one_request_and_one_warning(wren, mock, name):
    answer, warning = MISBEHAVIOURS[name]
    server = mock(answer)
    report = wren.build("-j2", TGBUILD_REMOTE_CACHE=server.url, TGBUILD_REMOTE_TOKEN=TOKEN)
    assert report["stderr"].startswith(f"warning: the shared cache {server.url} {warning}")
    assert len(report["stderr"].splitlines()) == len(server.seen) == 1
    assert TOKEN not in report["stderr"]
    assert wren.is_golden()


def test_the_processes_of_one_build_give_one_warning_between_them(wren):
    settings = {"TGBUILD_REMOTE_CACHE": f"http://127.0.0.1:{free_port()}"}
    words = ["-gen-dag-isel", "Wren/Wren.td", "-IWren", "-Iinclude", "-o"]
    processes = [wren.start("tgbuild-tblgen", *words, f"{n}.inc", **settings) for n in range(5)]
    said = "".join(process.communicate()[1] for process in processes)
    assert [process.returncode for process in processes] == [0] * 5
    assert len(said.splitlines()) == said.count("cannot be reached (Connection refused)") == 1


def remote_for(server, cache, warnings, timeout=2.0, clock=time.monotonic):
    settings = Server(server.url, "", True, timeout)
    return Remote(settings, str(cache), lambda text, _: warnings.append(text), clock)


def storing(delay):
    """A working server's answers, each after a call of `delay`."""
    entries = {}

    def answer(request):
        if request.command == "PUT":
            entries[request.path] = request.rfile.read(int(request.headers["Content-Length"]))
        body = entries.get(request.path, b"no such entry") if request.command == "GET" else b""
        delay()
        status = 200 if request.path in entries else 404
        head = f"HTTP/1.1 {status} Status\r\nContent-Length: {len(body)}\r\n\r\n"
        request.wfile.write(head.encode() + body)

    return answer


@pytest.mark.parametrize(
    ("seconds", "timeout", "requests"), [(0.39, 2, 30), (1.3, 2, 2), (1.3, 10, 30)]
)
def test_the_processes_of_one_build_share_their_patience(
    tmp_path, mock, seconds, timeout, requests
):
    spent, warnings = [], []
    server = mock(storing(lambda: spent.append(seconds)), keeps_alive=True)
    for _ in range(30):
        remote_for(server, tmp_path, warnings, timeout, lambda: sum(spent)).get(bytes(16), 0)
    assert len(server.seen) == requests
    assert warnings == [f"the shared cache {server.url} is too slow"] * (requests < 30)


def test_a_distant_server_is_used_over_one_connection(wren, mock):
    server = mock(storing(lambda: time.sleep(0.15)), keeps_alive=True)
    reader = {"TGBUILD_REMOTE_CACHE": server.url, "TGBUILD_REMOTE_TIMEOUT": "30"}
    assert wren.build(TGBUILD_REMOTE_MODE="read-write", **reader)["stderr"] == ""
    report = wren.worktree("other").build(**reader)
    assert (states(report), report["stderr"], len(server.clients)) == ({"restored"}, "", 2)
    assert {headers["User-Agent"].partition("/")[0] for headers in server.seen} == {"tgbuild"}


def test_a_connection_that_the_server_closed_is_opened_again(tmp_path, mock):
    answer, warnings = storing(lambda: None), []
    server = mock(answer)  # It promises to keep the connection, and does not.
    remote = remote_for(server, tmp_path, warnings)
    remote.put(bytes(16), b"data")
    assert (remote.get(bytes(16), 4), remote.has(bytes(16)), warnings) == (b"data", True, [])


def test_a_server_that_refuses_an_upload_and_hangs_up(tmp_path, mock):
    server = mock(lambda request: request.send_error(403 if request.command == "PUT" else 404))
    warnings = []
    remote = remote_for(server, tmp_path, warnings)
    remote.put(bytes(16), random.Random(0).randbytes(30_000_000))
    assert remote.get(bytes(16), 0) is None
    assert warnings == [f"the shared cache {server.url} answered a PUT with status 403"]
    assert len(server.seen) == 2


@pytest.mark.parametrize("url", ["http://[::1/x", "http://127.0.0.1:port", "ftp://127.0.0.1/"])
def test_a_malformed_url_is_refused(wren, url):
    result = wren.run("tgbuild", "build", TGBUILD_REMOTE_CACHE=url)
    assert (result.returncode, "has to be an http or https URL" in result.stderr) == (1, True)


def test_a_token_follows_no_redirect_and_no_proxy(wren, mock):
    elsewhere = mock(reply(b"HTTP/1.0 404 No\r\n\r\n"))
    server = mock(reply(f"HTTP/1.0 307 Go\r\nLocation: {elsewhere.url}\r\n\r\n".encode()))
    settings = {"TGBUILD_REMOTE_TOKEN": TOKEN, "http_proxy": elsewhere.url, "no_proxy": None}
    assert "status 307" in wren.build(TGBUILD_REMOTE_CACHE=server.url, **settings)["stderr"]
    assert [headers["Authorization"] for headers in server.seen] == [f"Bearer {TOKEN}"]
    assert elsewhere.seen == []


def test_a_token_does_not_go_to_a_server_that_only_a_checkout_names(wren, mock):
    server = mock(reply(b"HTTP/1.0 401 No\r\n\r\n"))
    wren.edit("tgbuild.toml", "[target.T]", f'remote_cache = "{server.url}"\n[target.T]')
    said = wren.build(TGBUILD_REMOTE_TOKEN=TOKEN)["stderr"]
    assert "goes only to a server that TGBUILD_REMOTE_CACHE names" in said
    assert [headers["Authorization"] for headers in server.seen] == [None]


def test_a_token_cannot_add_a_header(wren, mock):
    server = mock(reply(b"HTTP/1.0 404 No\r\n\r\n"))
    report = wren.build(TGBUILD_REMOTE_CACHE=server.url, TGBUILD_REMOTE_TOKEN=f"{TOKEN}\r\nX: y")
    assert "token that is not plain ASCII" in report["stderr"]
    assert TOKEN not in report["stderr"]
    assert server.seen == []


def test_a_password_in_the_url_is_refused_and_not_repeated(wren):
    result = wren.run("tgbuild", "build", TGBUILD_REMOTE_CACHE=f"http://me:{TOKEN}@127.0.0.1:1/")
    assert result.returncode == 1
    assert "without a password" in result.stderr
    assert TOKEN not in result.stderr


def test_https_needs_a_trusted_certificate(wren, mock, tool):
    request = "req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    command = [tool("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=wren.folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(wren.folder / "cert.pem", wren.folder / "key.pem")
    server = mock(reply(b"HTTP/1.0 404 No\r\n\r\n"), context)
    other = wren.worktree("other")
    assert "not trusted" in wren.build(TGBUILD_REMOTE_CACHE=server.url)["stderr"]
    assert server.seen == []
    assert other.build(TGBUILD_REMOTE_CACHE=server.url, SSL_CERT_FILE="cert.pem")["stderr"] == ""
    assert len(server.seen) == 1
