"""Reading and writing recipes."""

import msgspec
import pytest

from riskqueue_schemas.errors import ModelError
from riskqueue_training.recipes.recipe import (
    Recipe,
    RecipeFeature,
    built_in_names,
    load_recipe,
    recipe_text,
    to_toml,
)


@pytest.mark.parametrize("name", built_in_names())
def test_a_written_recipe_reads_back_the_same(name):
    assert msgspec.toml.decode(to_toml(load_recipe(name)), type=Recipe) == load_recipe(name)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("epochs = 50", "epoch = 50", "unknown field `epoch`"),
        ("minimum = 18", "minimum = 180", "age: minimum is above maximum"),
        ('name = "chol"', 'name = "target"', "target stands twice"),
        ('encoding = "onehot"', 'encoding = "minmax"', "sex: categories are encoded as onehot"),
        ("[network]", "[network", "line"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(tmp_path, old, new, message):
    (tmp_path / "mine.toml").write_text(recipe_text("heart").replace(old, new))
    with pytest.raises(ModelError, match=message):
        load_recipe(str(tmp_path / "mine.toml"))


def test_a_long_list_of_codes_takes_few_lines_and_reads_back_the_same():
    codes = RecipeFeature(
        name="dx", kind="category", values=tuple(f"C{n}, ]" for n in range(1000)), other=True
    )
    recipe = Recipe(target="event", positive=("1",), features=(codes,))
    assert len(to_toml(recipe).splitlines()) < 100
    assert msgspec.toml.decode(to_toml(recipe), type=Recipe) == recipe
