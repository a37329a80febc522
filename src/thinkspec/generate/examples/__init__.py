"""Small requests, and what the new rules say of them."""
