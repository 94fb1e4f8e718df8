"""Times whole processes."""
import collections
import os
import subprocess
import sys
import tempfile
import time

Usage = collections.namedtuple("Usage", "seconds cpu megabytes output")


class Timed(subprocess.Popen):
    """A process that has just been started."""

    def __init__(self, command, **options):
        os.sync()  # No run pays for the writes of the one before.
        # They stay open until usage() has read them.
        self.output, self.complaints = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        self.start = time.perf_counter()
        super().__init__(command, stdout=self.output, stderr=self.complaints, **options)

    def usage(self, may_fail=False):
        """Waits for its end."""
        _, self.returncode, usage = os.wait4(self.pid, 0)
        seconds = time.perf_counter() - self.start
        self.output.seek(0)
        self.complaints.seek(0)
        if self.returncode != 0 and not may_fail:
            sys.exit(f"{self.args[0]} failed: {self.complaints.read().decode()}")
        return Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, self.output.read().decode())
