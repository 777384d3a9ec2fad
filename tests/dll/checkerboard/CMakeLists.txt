ganymede_add_tests(LIBRARIES dll_portable)
add_subdirectory(wine)
