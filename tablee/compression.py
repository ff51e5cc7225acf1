"""Pages are compressed. docs/phones.md says what that costs, and why it is safe."""

from typing import Any

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware


class CompressPagesMiddleware(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_page = response.get("Content-Type", "").startswith("text/html")
        # Another site could guess at a page's secrets from its size, one address at a time.
        is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        return super().process_response(request, response) if is_page and is_ours else response
