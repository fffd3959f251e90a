import pytest

# So that a failed check in the harness shows its values, as one in a test does.
pytest.register_assert_rewrite("harness")
