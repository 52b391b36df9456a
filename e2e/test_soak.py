from e2e.harness.soak import KEEP_WASM_MEMORY, Soak, steadily_growing

LEAK = "app.leaked = [getattr(app, 'leaked', None), *([] for _ in range(10_000))]"


def test_a_random_person_breaks_nothing(visit):
    soak = Soak(visit(init_script=KEEP_WASM_MEMORY, has_touch=True), seed=1)
    soak.open_game()
    soak.run(400, reloads=True)
    assert soak.moves_checked > 50


def test_the_soak_notices_a_leak(visit):
    soak, readings = Soak(visit(init_script=KEEP_WASM_MEMORY, has_touch=True), seed=1), []
    for _ in range(6):
        readings.append(soak.memory())
    assert "python_objects" not in steadily_growing(readings)
    for _ in range(3):
        soak.ask_python(LEAK)
        readings.append(soak.memory())
    assert "python_objects" in steadily_growing(readings[3:])
