"""Which physical disk a folder is on. Two drive letters are often one disk, and a mirror there dies with the game."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStorageInfo

BLOCK_DEVICES = Path("/sys/class/block")
_STICK_FOLDERS = ("/media/", "/run/media/", "/Volumes/")


class Disk(NamedTuple):
    volume: int
    hardware: frozenset[str] = frozenset()
    """Empty where the system doesn't say, as for a network folder or a virtual drive."""


class Stick(NamedTuple):
    root: Path
    name: str


def disk_of(path: Path) -> Disk | None:
    """`None` if the path is out of reach."""
    try:
        return Disk(path.stat().st_dev, _hardware(QStorageInfo(os.path.realpath(path))))
    except OSError:
        return None


def are_apart(one: Disk | None, other: Disk | None) -> bool | None:
    """`None` where there is no telling."""
    if one is None or other is None:
        return None
    if one.volume == other.volume or one.hardware & other.hardware:
        return False
    return True if one.hardware and other.hardware else None


def sticks() -> list[Stick]:
    """The removable disks that can be written to."""
    return [
        Stick(Path(volume.rootPath()), volume.name())
        for volume in QStorageInfo.mountedVolumes()
        if _is_removable(volume.rootPath()) and volume.isReady() and not volume.isReadOnly()
    ]


def disks_under(device: Path) -> frozenset[str]:
    """From Linux's entry for a block device: a partition's disk, or those that an encrypted volume lies on."""
    if not (device := device.resolve()).is_dir():
        return frozenset()
    if lower := list(device.glob("slaves/*")):
        return frozenset().union(*map(disks_under, lower))
    disk = device.parent if (device / "partition").exists() else device
    return frozenset([disk.name] if (disk / "device").exists() else [])


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _REMOVABLE, _SHARED, _OPEN_EXISTING, _GET_DEVICE_NUMBER = 2, 3, 3, 0x2D1080
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateFileW.restype = wintypes.HANDLE

    def _is_removable(root: str) -> bool:
        return bool(_kernel.GetDriveTypeW(root.replace("/", "\\")) == _REMOVABLE)

    def _hardware(volume: QStorageInfo) -> frozenset[str]:
        """The volume is opened with no access, which needs no administrator. A bad handle just fails the question."""
        name = rf"\\.\{Path(volume.rootPath()).drive}"
        handle = wintypes.HANDLE(_kernel.CreateFileW(name, 0, _SHARED, None, _OPEN_EXISTING, 0, None))
        answer, length = (wintypes.DWORD * 3)(), wintypes.DWORD()
        known = _kernel.DeviceIoControl(
            handle, _GET_DEVICE_NUMBER, None, 0, answer, ctypes.sizeof(answer), ctypes.byref(length), None
        )
        _kernel.CloseHandle(handle)
        kind, number, _partition = answer
        return frozenset([f"{kind}:{number}"] if known else [])

else:

    def _is_removable(root: str) -> bool:
        return root.startswith(_STICK_FOLDERS)

    def _hardware(volume: QStorageInfo) -> frozenset[str]:
        device = os.fsdecode(bytes(volume.device().data()))
        if on_a_mac := re.match(r"/dev/(disk\d+)", device):
            return frozenset([on_a_mac[1]])
        return disks_under(BLOCK_DEVICES / Path(device).resolve().name) if device.startswith("/dev/") else frozenset()
