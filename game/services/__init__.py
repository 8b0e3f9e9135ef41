"""The services of `scenes/core/services.py` that need the application's storage or screens."""
