"""Sessions played through the Python calls, for the example logs, the screenshots and the benchmark."""
