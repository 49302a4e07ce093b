"""What gmkit writes out: odds tables, printed pages, recaps and the JSON Schema."""
