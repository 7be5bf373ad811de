"""What the product does, a transaction at a time. The API, the pages and the worker all come through here."""
