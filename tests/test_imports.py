"""The layers are import-linter's to hold. This holds the single files within them."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("narrator", "rules", "scenarios", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its files.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("narrator.engine.state") < order.index("narrator.engine.play")
