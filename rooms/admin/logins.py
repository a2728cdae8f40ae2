from django.http import HttpRequest

from rooms.rate_limits import network_of


def throttled_address(request: HttpRequest) -> str | None:
    """Whose failed logins count together. django-axes stores an address, so a network goes by its first."""
    network = network_of(request.META.get("REMOTE_ADDR", ""))
    return None if network == "unknown" else network.partition("/")[0]
