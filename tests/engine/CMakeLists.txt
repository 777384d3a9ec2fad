ganymede_add_tests(LABELS threads)
