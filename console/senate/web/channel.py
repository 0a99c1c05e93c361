"""One change to how waitress watches a connection."""

from waitress.channel import HTTPChannel


class PatientChannel(HTTPChannel):
    def writable(self) -> bool:
        """Waits for a worker that is sending, where waitress would spin and starve it of the interpreter's lock.

        With a hall full of phones that spin is most of the server's work, and it makes the window stutter.
        """
        if self.total_outbufs_len:
            with self.outbuf_lock:
                return bool(super().writable())
        return self.will_close or self.close_when_flushed
