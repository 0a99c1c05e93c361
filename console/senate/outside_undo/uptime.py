"""Time that nobody can set: the seconds since the computer started, and which start that was."""

import sys
import time
import uuid
from functools import cache
from pathlib import Path


def seconds() -> float:
    """Sleep counts too. Every process gets the same figure."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


@cache
def boot() -> str:
    """Readings of `seconds` compare only while this is the same. If the system won't tell, it names the process."""
    try:
        return _boot_id() or uuid.uuid4().hex
    except OSError:
        return uuid.uuid4().hex


def _boot_id() -> str:
    if sys.platform == "win32":
        import socket
        import winreg

        path = r"SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management\PrefetchParameters"
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
            return str(
                uuid.uuid5(uuid.NAMESPACE_DNS, f"{winreg.QueryValueEx(key, 'BootId')[0]}.{socket.gethostname()}")
            )
    if sys.platform == "darwin":
        import subprocess

        asked = ["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"]
        return subprocess.run(asked, capture_output=True, text=True, check=False).stdout.strip()
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
