"""A *job* is how Windows holds a process together with all that it starts, to end them as one."""

import ctypes
import struct
import sys

assert sys.platform == "win32"

_KILL_ON_CLOSE = 0x2000
_EXTENDED_LIMITS = 9
_LIMITS = struct.Struct("qqI PPIPII 6Q4P")
"""JOBOBJECT_EXTENDED_LIMIT_INFORMATION. The third field has the flags."""
_SET_QUOTA_AND_TERMINATE = 0x0101

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)


class WindowsJob:
    """Its processes end when it is closed, and so also if Quadcade itself is killed."""

    def __init__(self, pid: int) -> None:
        """The process must not have started any other yet. Raises `OSError`."""
        self._handle = _checked(_kernel.CreateJobObjectW(None, None))
        limits = _LIMITS.pack(0, 0, _KILL_ON_CLOSE, *[0] * 16)
        _checked(
            _kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, limits, len(limits))
        )
        process = _checked(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
        finally:
            _kernel.CloseHandle(process)

    def close(self) -> None:
        _kernel.CloseHandle(self._handle)


def _checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
