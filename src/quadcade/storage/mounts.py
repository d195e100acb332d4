"""Tells a folder on a network, as home folders at school often are, from one on this computer."""

from pathlib import Path

_NETWORK_TYPES = (
    *("nfs", "cifs", "smb", "afs", "afpfs", "webdav", "ceph", "lustre", "gpfs", "beegfs"),
    *("fuse.", "9p", "vboxsf"),  # such as sshfs, and the folders that a virtual machine is lent
)
"""How the names of those file systems begin."""


def is_on_network(path: Path) -> bool:
    import psutil  # slow to import

    path = path.resolve()
    if path.drive:  # on Windows, a network drive's letter resolves to `\\server\share`
        return not path.drive.endswith(":")
    types = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    nearest = next((types[folder] for folder in path.parents if folder in types), "")
    return nearest.startswith(_NETWORK_TYPES)
