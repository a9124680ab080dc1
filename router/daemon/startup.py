"""How a process that runs the engine starts: its garbage collector, allocator and threads are tuned here alone.

The thin client loads this, so it imports nothing slow at the top.
"""

import gc

ENVIRONMENT = {
    # The matrices are small, and on a busy machine BLAS threads that wait for each other cost ten times the work.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    # Each request has its own thread, and glibc would keep freed memory for each.
    "MALLOC_ARENA_MAX": "2",
    # By default these rise with the largest block that was freed, and then a large output's memory is never returned.
    "MALLOC_MMAP_THRESHOLD_": str(1 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(4 << 20),
    # pydantic would read the metadata of every installed package, in search of plugins.
    "PYDANTIC_DISABLE_PLUGINS": "__all__",
}
"""For the router's own process. Scripts and servers get the user's environment."""
ALLOCATIONS_PER_COLLECTION = 20_000
"""At the default of 700, loading a catalog or the MCP SDK is slowed by looking for garbage."""


def load_engine(*, with_model: bool) -> None:
    """Import all that a plan needs. onnxruntime releases the GIL, so the model loads meanwhile on another core."""
    gc.disable()
    from importlib import import_module
    from threading import Thread

    from router.tools.quick_start import defer_model_building

    # Before the thread starts, so that the two never import the same package at once.
    import_module("router.intent.model")
    loading = Thread(target=_load_model if with_model else None)
    loading.start()
    import_module("router.cli.main")
    defer_model_building()
    loading.join()
    gc.freeze()  # modules are never garbage, so no collection need look at them again
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    gc.enable()


def before_exit() -> None:
    """Spare the interpreter its last collection, of objects that end with the process anyway."""
    gc.freeze()


def _load_model() -> None:
    from contextlib import suppress

    from router.core.errors import RouterError
    from router.intent.model import shipped_model

    with suppress(RouterError):  # the request that needs it tries again, and reports it
        shipped_model()
