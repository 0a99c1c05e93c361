"""Builds the Windows installer into dist/, on Debian through Wine or on Windows. It installs what it needs."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("This needs Python 3.11 or newer.")

from shipping import debian, nsis, runtime, trial
from shipping.steps import ON_WINDOWS, Failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="then install, use, upgrade and uninstall it under Wine")
    parser.add_argument("--check-only", action="store_true", help="do that with the installer that is in dist/ already")
    asked = parser.parse_args()
    checking = asked.check or asked.check_only
    if checking and ON_WINDOWS:
        raise Failed("The check needs Debian: here it would replace the console that you have installed.")
    if not ON_WINDOWS:
        debian.install_system_packages()
    if not asked.check_only:
        nsis.pack(runtime.bundle(runtime.windows_python()))
        print(f"Built {nsis.INSTALLER}, {nsis.megabytes(nsis.INSTALLER):.1f} MB.", flush=True)
    if checking:
        trial.check(nsis.INSTALLER)
        print("Tried under Wine 10: every step passed.")


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(str(failure))
