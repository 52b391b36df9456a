from e2e.harness.soak import KEEP_WASM_MEMORY, Soak


def test_a_random_person_breaks_nothing(visit):
    soak = Soak(visit(init_script=KEEP_WASM_MEMORY, has_touch=True), seed=1)
    soak.open_game()
    soak.run(400, reloads=True)
    assert soak.moves_checked > 50
