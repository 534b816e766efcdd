"""The bytes that sources sent, kept unchanged, and what is read from them."""
