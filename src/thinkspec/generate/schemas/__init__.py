"""The JSON Schema of each model's request, and the classes that types are made from."""
