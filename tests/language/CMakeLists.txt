ganymede_add_tests()
if(NOT WIN32)
  ganymede_translate(test_language_catalogues core games tools)
endif()
