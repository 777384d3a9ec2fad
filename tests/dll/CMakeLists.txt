ganymede_add_tests(LIBRARIES dll_portable)
add_subdirectory(checkerboard)
add_subdirectory(host)
add_subdirectory(wine)
