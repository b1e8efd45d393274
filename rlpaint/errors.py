"""What goes wrong outside a sketch. A sketch's own faults are statuses, never exceptions."""


class RlpaintError(Exception):
    """Bad input or a missing part. The message names the cause and how to mend it."""


class ServiceError(RlpaintError):
    """A browser, model or server failed. It is never scored as a bad painting."""


class Unreadable(ServiceError):
    """A model answered, but not with what was asked."""


class Unusable(RlpaintError):
    """No subject can be learnt from this file, though another may do."""
