ganymede_add_tests(LIBRARIES checkerboard)
add_subdirectory(wine)
