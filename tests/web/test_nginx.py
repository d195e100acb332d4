"""The manual's recipes for nginx, run as they are printed, with TLS on loopback."""

import contextlib
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.conftest import need
from tests.web.pages import PHONE
from tests.web.serving import PATIENCE, Served

MANUAL = (Path(__file__).parents[2] / "docs" / "serving.md").read_text("utf-8")
ONE_SERVER, SEVERAL_SERVERS = re.findall(r"^```nginx\n(.*?)^```", MANUAL, re.M | re.S)
CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"


@pytest.fixture
def behind_nginx(pytestconfig, tmp_path):
    """Starts a server for each prefix, and nginx with a recipe. It returns their one origin."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    need(pytestconfig, "nginx", nginx and shutil.which("openssl"))
    reserved = socket.create_server(("127.0.0.1", 0))
    port = reserved.getsockname()[1]
    origin = f"https://localhost:{port}"

    def start(recipe, prefixes):
        for usual_port, prefix in prefixes.items():
            (folder := tmp_path / str(usual_port)).mkdir()
            server = running.enter_context(
                contextlib.closing(Served(folder, "--url", origin + prefix))
            )
            recipe = recipe.replace(f"127.0.0.1:{usual_port};", f"127.0.0.1:{server.port};")
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}")
        recipe = recipe.replace("/etc/ssl/example.org", str(tmp_path / "tls"))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log off; {folders} {recipe} }}"
        )
        make = ["openssl", *CERTIFICATE.split(), "-keyout", "tls.key", "-out", "tls.pem"]
        subprocess.run(make, cwd=tmp_path, check=True, capture_output=True)
        command = [nginx, "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]
        reserved.close()
        process = running.enter_context(subprocess.Popen(command))
        running.callback(process.terminate)
        deadline = time.monotonic() + PATIENCE
        while not (tmp_path / "nginx.pid").exists():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.02)
        return origin

    with reserved, contextlib.ExitStack() as running:
        yield start


def test_a_game_is_played_behind_nginx_with_tls_and_a_path_prefix(behind_nginx, new_tab):
    origin = behind_nginx(ONE_SERVER, {8000: "/games"})
    ann, ben = new_tab(), new_tab(PHONE)
    assert ann.set_up(f"{origin}/games", "Chess").startswith(f"{origin}/games/room/")
    ann.invite(ben)
    ann.move("e2e4")
    ben.sees("white pawn on e4")


def test_with_several_servers_an_invitation_leads_to_the_rooms_own(behind_nginx, new_tab):
    origin = behind_nginx(SEVERAL_SERVERS, {8001: "/a", 8002: "/b"})
    ann = new_tab()
    link = ann.set_up(origin, "2048")
    assert re.match(f"{origin}/[ab]/room/", link)
    ann.is_at(0)
    assert all(ann.page.request.get(link).ok for _ in range(10))
