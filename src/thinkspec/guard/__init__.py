"""What every guard shares. It uses no client library."""
