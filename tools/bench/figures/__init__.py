"""The product's own figures. run.py calls `measure` in each file here, and titles its table by the docstring."""
