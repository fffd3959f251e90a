"""Long runs and measurements. Run one with `python -m benchmarks.NAME`."""
