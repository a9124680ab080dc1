"""Facts about this machine."""

import os
import platform
import shutil
import sys
import time
from contextlib import suppress

import psutil

from router.tools import output
from router.tools.program import Failure, run

_USAGE = ("Size", "Used", "Free", "Use")


def memory() -> None:
    ram, swap = psutil.virtual_memory(), psutil.swap_memory()
    rows = [_usage("RAM", ram.total, ram.total - ram.available, ram.available, ram.percent)]
    if swap.total:
        rows.append(_usage("Swap", swap.total, swap.used, swap.free, swap.percent))
    output.table(("Memory", *_USAGE), rows, right=_USAGE)


def info() -> None:
    minutes = int(time.time() - psutil.boot_time()) // 60
    facts = {
        "Host": platform.node(),
        "OS": _system_name(),
        "Kernel": f"{platform.system()} {platform.release()}",
        "CPU": f"{_processor()} ({platform.machine()}, {output.plural(psutil.cpu_count() or 1, 'core')})",
        "Load": " ".join(f"{load:.2f}" for load in os.getloadavg()),
        "Memory": output.size(psutil.virtual_memory().total),
        "Uptime": f"{output.plural(minutes // 1440, 'day')}, {minutes // 60 % 24} h {minutes % 60} min",
    }
    for name, fact in facts.items():
        output.line(f"{name:8}{fact}")


def which(program: str) -> None:
    if (path := shutil.which(program)) is None:
        raise Failure(f"{program} is not on PATH", "install it, or add its folder to PATH")
    output.line(path)
    if os.path.islink(path) and output.on_terminal():
        output.note(f"a link to {os.path.realpath(path)}")


def _usage(name: str, total: int, used: int, free: int, percent: float) -> tuple[str, ...]:
    return name, output.size(total), output.size(used), output.size(free), f"{percent:.0f}%"


def _system_name() -> str:
    if sys.platform == "darwin":
        return f"macOS {platform.mac_ver()[0]}"
    with suppress(OSError):
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    return platform.system()


def _processor() -> str:
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    with suppress(OSError, StopIteration), open("/proc/cpuinfo") as file:
        return next(line for line in file if line.startswith("model name")).partition(":")[2].strip()
    return "unknown"


if __name__ == "__main__":
    run(memory, info, which)
