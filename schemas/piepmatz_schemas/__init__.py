"""Every shape on the wire, and so the source of `openapi.yaml`."""
