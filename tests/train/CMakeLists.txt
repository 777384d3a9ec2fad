ganymede_add_tests(LIBRARIES train_commands)
if(TARGET test_train_commands)
  add_dependencies(test_train_commands train)
endif()
