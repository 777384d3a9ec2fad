# What is shipped: for Windows the binaries that make-zips packs, and for Linux an installation,
# which is also a .deb.
set(authors "The Ganymede authors")

if(WIN32)
  include(Windows.cmake)
else()
  include(Linux.cmake)
endif()
