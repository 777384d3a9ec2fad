ganymede_add_tests(LIBRARIES ganymede_commands)
if(NOT WIN32)
  add_subdirectory(conversations)
endif()
