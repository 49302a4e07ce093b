"""Reading, checking and editing scenarios, and the YAML that they are written in."""
