"""A bare Debian in a folder, booted by systemd-nspawn on this computer's network. It needs root."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

NEEDED = ("debootstrap", "systemd-nspawn", "nsenter", "ssh")
ENV = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LC_ALL": "C.UTF-8"}


def step(words):
    print(f"{time.strftime('%H:%M:%S')}  {words}", flush=True)


def until(is_so, seconds=120):
    for _ in range(seconds * 2):
        if found := is_so():
            return found
        time.sleep(0.5)
    raise TimeoutError


class Machine:
    def __init__(self, root):
        self.root, self._nspawn, self._init, self._started = root, None, None, []

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def boot(self):
        flags = ["--register=no", "--keep-unit", "--resolv-conf=copy-host", "--console=read-only", "--quiet"]
        self._nspawn = subprocess.Popen(
            ["systemd-nspawn", "--boot", "--machine=vataga-drill", "-D", self.root, *flags],
            env=os.environ | {"SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )

        def init():
            with suppress(OSError):
                pid = self._nspawn.pid
                children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
                return next(
                    (one for one in children if Path(f"/proc/{one}/comm").read_text() == "systemd\n"), None
                )

        self._init = until(init, 20)
        until(lambda: self.run("systemctl is-system-running", check=False).strip() in ("running", "degraded"))

    def halt(self):
        for process in self._started:
            process.kill()  # nsenter stops when its child is stopped, and the halt would wait for it.
        self._nspawn.terminate()
        self._nspawn.wait()

    def start(self, script, **options):
        """With pipes, since wine does not take files for its streams."""
        command = ["nsenter", "--all", "--target", self._init, "bash", "-c", script]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, env=ENV, encoding="utf-8", errors="replace", **pipes | options)
        self._started.append(process)
        return process

    def run(self, script, *, check=True, typed=""):
        said = (process := self.start(script)).communicate(typed)[0]
        assert not (check and process.returncode), f"{script}\n{said}"
        return said

    def install(self, *packages):
        self.run(
            f"DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {' '.join(packages)}"
        )


@contextmanager
def bare_debian(suite):
    if os.geteuid() or not all(map(shutil.which, NEEDED)):
        sys.exit("This needs root, and: apt install debootstrap systemd-container openssh-client")
    step(f"Making a bare Debian {suite}")
    with tempfile.TemporaryDirectory(prefix="vataga-drill-") as folder:
        machine = Machine(Path(folder, "root"))
        flags = ["--variant=minbase", "--include=systemd,systemd-sysv,dbus,ca-certificates"]
        subprocess.run(["debootstrap", *flags, suite, machine.root], check=True, stdout=subprocess.DEVNULL)
        # It shares this computer's network, so no package may start listening by itself.
        machine.path("/usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
        machine.path("/usr/sbin/policy-rc.d").chmod(0o755)
        machine.path("/etc/hosts").write_text("127.0.0.1 localhost vataga.localhost\n")
        machine.path("/etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
        # A network that inspects HTTPS has a certificate of its own.
        shutil.copytree(
            "/usr/local/share/ca-certificates",
            machine.path("/usr/local/share/ca-certificates"),
            dirs_exist_ok=True,
        )
        machine.path("/etc/pip.conf").write_text("[global]\ncert = /etc/ssl/certs/ca-certificates.crt\n")
        machine.boot()
        try:
            machine.run("update-ca-certificates && apt-get update")
            yield machine
        finally:
            machine.halt()
