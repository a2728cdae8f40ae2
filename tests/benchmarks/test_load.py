"""The benchmark's machinery, at a size where no timing means anything."""


def test_the_sections_that_need_only_sqlite_run(figures):
    result = figures("load --only embedded sockets hands stored steady onlookers flood churn --scale 0.002 --time 0.02")
    assert {"move_vs_echo_embedded", "growth_100_to_4000", "growth_tenth_hand", "growth_stored"} <= set(result)
    assert {"p99_ms", "onlookers_ratio", "idle_socket_kb", "churn_bytes_a_table"} <= set(result)
    assert (result["tables"], result["lost"], result["kept_floods"]) == (5, 0, 0)


def test_a_size_without_bounds_is_refused(start):
    run = start("load --scale 1000")
    assert "must be from" in run.communicate()[1]
    assert run.returncode == 2


def test_the_sections_that_restart_the_server_run(figures):
    result = figures("load --only restart cold_join expiry restore --scale 0.002 --time 0.02")
    assert {"restart_ratio", "upgrade_seconds", "cold_join_ratio", "restore_vs_backup"} <= set(result)
    assert (result["restart_told_away"], result["expiry_lost"]) == (0, 0)


def test_the_sections_on_waiting_for_the_computer_run(figures):
    result = figures("load --only crowd reviews first_move --scale 0.002 --time 0.02")
    assert {"crowd_median_over_ms", "beginner_beside_ms", "hint_beside_reviews_ms"} <= set(result)
    assert {"first_beginner_move_over_ms", "first_club_move_over_ms"} <= set(result)
    assert result["reviews_refused"] == 0
