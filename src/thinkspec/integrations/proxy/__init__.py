"""`thinkspec proxy`, which guards any client that can set a base URL."""
